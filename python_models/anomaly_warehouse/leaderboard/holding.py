"""Walk through a pool's periods, holding what each rule chose and keeping only sums."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.leaderboard.pool import Epoch, Record, epoch_ending
from anomaly_warehouse.leaderboard.rules import mixes
from anomaly_warehouse.leaderboard.settings import Settings, View, gross_view
from anomaly_warehouse.threads import map_ahead

# From this period's mixes and the last one's to turnover and cost: see Backtest.netted.
Netting = Callable[[Floats, Floats], Floats]
Run = tuple[Record, Netting | None]


class Outcome(NamedTuple):
    """What each rule did over one epoch's out-of-sample rows. Returns are sums."""

    n_rows: Floats
    total: Floats
    squares: Floats
    gross: Floats
    turnover: Floats
    n_held: Floats


class Choice(NamedTuple):
    record: Record
    netting: Netting | None
    mixes: dict[View, Floats]


@dataclass
class Walk:
    """After `through`, `records` holds every period without its returns."""

    settings: Settings
    families: NDArray[np.int64]
    is_paired: bool
    records: list[Record] = field(default_factory=list)
    outcomes: dict[View, list[Outcome]] = field(default_factory=dict)

    def through(self, runs: Iterable[Run], executor: Executor, ahead: int) -> None:
        choices = map_ahead(executor, self._choose, self._epochs(runs), ahead)
        for held in map_ahead(executor, _hold, pairwise(chain([None], choices)), ahead):
            for view, outcome in held.items():
                self.outcomes.setdefault(view, []).append(outcome)

    def _epochs(self, runs: Iterable[Run]) -> Iterator[tuple[Epoch, Netting | None]]:
        n = self.settings.in_sample_periods
        recent: list[Record] = []
        for record, netting in runs:
            self.records.append(replace(record, returns={}))
            recent = [*recent[-n:], record]
            if epoch := epoch_ending(recent, n):
                yield epoch, netting

    def _choose(self, job: tuple[Epoch, Netting | None]) -> Choice:
        epoch, netting = job
        chosen = {}
        for view in filter(epoch.has, epoch.out_of_sample.returns):
            sharpes = epoch.sharpes(view)
            if np.sum(~np.isnan(sharpes)) >= 2:
                chosen[view] = mixes(
                    np.concatenate([record.returns[view] for record in epoch.in_sample]),
                    sharpes,
                    self.families,
                    ridge=self.settings.ridge,
                    is_paired=self.is_paired,
                )
        return Choice(epoch.out_of_sample, netting, chosen)


def _hold(choices: tuple[Choice | None, Choice | None]) -> dict[View, Outcome]:
    last, choice = choices
    if choice is None or not choice.mixes:
        return {}
    record, views = choice.record, list(choice.mixes)
    before = last.mixes if last and last.record.period.number + 1 == record.period.number else {}
    # All views in one pass, so that each signal's weights are formed once.
    held = np.concatenate([choice.mixes[view] for view in views])
    if choice.netting:
        was_held = np.concatenate([before.get(view, 0 * choice.mixes[view]) for view in views])
        trades = choice.netting(held, was_held)
    else:
        trades = np.full((len(held), 2, record.n_rows), np.nan)
    outcomes = {}
    for view, traded in zip(views, np.split(trades, len(views)), strict=True):
        mix = choice.mixes[view]
        returns = record.returns[gross_view(view.delay_days)]
        # Netted first, so that a signal and its opposite cancel exactly.
        gross = (
            (mix[:, 0::2] - mix[:, 1::2]) @ returns[:, 0::2].T
            if choice.netting
            else mix @ returns.T
        )
        earned = gross - traded[:, 1] if view.basis == "net" else gross
        outcomes[view] = Outcome(
            np.full(len(mix), float(record.n_rows)),
            earned.sum(axis=1),
            (earned**2).sum(axis=1),
            gross.sum(axis=1),
            traded[:, 0].sum(axis=1),
            (mix > 0).sum(axis=1).astype(float),
        )
    return outcomes
