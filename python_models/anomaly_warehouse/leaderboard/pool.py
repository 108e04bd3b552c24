"""A pool of candidate strategies as sums per period, and its leaderboard in each epoch."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.leaderboard.calendar import Period
from anomaly_warehouse.leaderboard.settings import Settings, View, gross_view, net_view
from anomaly_warehouse.overfitting.sharpe import sharpe_from_sums

Mask = NDArray[np.bool_]


class Sums(NamedTuple):
    """Per strategy, over a period: returns, their squares, returns before costs, and turnover."""

    total: Floats
    squares: Floats
    gross: Floats
    turnover: Floats


@dataclass(frozen=True)
class Record:
    """One period. It has no net views if a trade in it had no spread.

    `returns` is rows by strategies, kept only until the rules have used it. `is_present` says
    which strategies have returns throughout.
    """

    period: Period
    sums: dict[View, Sums]
    returns: dict[View, Floats] = field(default_factory=dict)
    is_present: Mask | bool = True

    @property
    def n_rows(self) -> int:
        return self.period.stop - self.period.start


class Epoch(NamedTuple):
    in_sample: list[Record]
    out_of_sample: Record

    def has(self, view: View) -> bool:
        return all(view in record.sums for record in [*self.in_sample, self.out_of_sample])

    @property
    def n_in_sample(self) -> int:
        return sum(record.n_rows for record in self.in_sample)

    def total(self, view: View) -> Floats:
        return np.sum([record.sums[view].total for record in self.in_sample], axis=0)

    def sharpes(self, view: View) -> Floats:
        """In sample and per row. NaN for a strategy that is no candidate: absent, or constant."""
        squares = np.sum([record.sums[view].squares for record in self.in_sample], axis=0)
        sharpes = sharpe_from_sums(self.total(view), squares, self.n_in_sample)
        is_present = np.array([record.is_present for record in self.in_sample]).all(axis=0)
        return np.where(is_present, sharpes, np.nan)


def epoch_ending(records: list[Record], n_in_sample: int) -> Epoch | None:
    """The epoch that the last record grades, if the periods before it are all there."""
    recent = records[-n_in_sample - 1 :]
    if len(recent) > n_in_sample == recent[-1].period.number - recent[0].period.number:
        return Epoch(recent[:-1], recent[-1])
    return None


def best_first(sharpes: Floats) -> NDArray[np.intp]:
    """The candidates by rank. Ties, to rounding, keep the pool's order."""
    return np.argsort(-sharpes.round(12), kind="stable")[: np.sum(~np.isnan(sharpes))]


@dataclass(frozen=True)
class Board:
    """Epochs by in-sample ranks, as annual figures. NaN beyond an epoch's last candidate."""

    numbers: NDArray[np.int64]
    orders: list[NDArray[np.intp]]
    sharpe: Floats
    report: Floats
    choice: Floats
    gross: Floats
    turnover: Floats

    @property
    def n_candidates(self) -> NDArray[np.int64]:
        return np.array([len(order) for order in self.orders])

    @classmethod
    def of(cls, epochs: list[tuple[int, NDArray[np.intp], Floats]]) -> "Board | None":
        """From each epoch's number, order and figures by rank. It takes two candidates to count."""
        epochs = [epoch for epoch in epochs if len(epoch[1]) >= 2]
        if not epochs:
            return None
        numbers, orders, rows = zip(*epochs, strict=True)
        table = np.full((len(rows[0]), len(rows), max(map(len, orders))), np.nan)
        for e, row in enumerate(rows):
            table[:, e, : row.shape[1]] = row
        return cls(np.array(numbers), list(orders), *table)

    def among(self, is_kept: Mask) -> "Board | None":
        """The leaderboard of a part of the pool."""
        table = np.array([self.sharpe, self.report, self.choice, self.gross, self.turnover])
        ranks = [np.flatnonzero(is_kept[order]) for order in self.orders]
        return Board.of(
            [
                (self.numbers[e], self.orders[e][kept], table[:, e, kept])
                for e, kept in enumerate(ranks)
            ]
        )


@dataclass(frozen=True)
class Pool:
    name: str
    candidates: pd.DataFrame
    records: list[Record]
    rows_a_year: int
    delay_days: int
    settings: Settings

    @cached_property
    def epochs(self) -> list[Epoch]:
        n = self.settings.in_sample_periods
        ending = (epoch_ending(self.records[: i + 1], n) for i in range(len(self.records)))
        return [epoch for epoch in ending if epoch]

    @property
    def views(self) -> list[View]:
        return sorted({view for record in self.records for view in record.sums})

    @property
    def headline(self) -> View:
        """Net of the main costs, where any epoch has them."""
        net = net_view(self.delay_days)
        return net if any(epoch.has(net) for epoch in self.epochs) else gross_view(self.delay_days)

    def board(self, view: View, *, ranked_on: View | None = None) -> Board | None:
        ranked_on = ranked_on or view
        epochs = []
        for epoch in self.epochs:
            if epoch.has(view) and epoch.has(ranked_on):
                sharpes, after = epoch.sharpes(ranked_on), epoch.out_of_sample
                order, sums = best_first(sharpes), after.sums[view]
                annual = self.rows_a_year / after.n_rows
                figures = [
                    sharpes * np.sqrt(self.rows_a_year),
                    epoch.total(view) * self.rows_a_year / epoch.n_in_sample,
                    *(total * annual for total in (sums.total, sums.gross, sums.turnover)),
                ]
                epochs.append((after.period.number, order, np.array(figures)[:, order]))
        return Board.of(epochs)
