"""The grid of mechanical signals."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from anomaly_warehouse.errors import InputError

FAMILIES = ("crossover", "past_return", "scaled_return")
CROSSOVER, PAST_RETURN, SCALED_RETURN = range(3)
DIRECTIONS = ("momentum", "reversal")
VOLATILITY_DAYS = 63
MAX_HISTORY_DAYS = 1260


@dataclass(frozen=True)
class Signals:
    """Signal s gives strategies 2s, which buys high values, and 2s + 1, which sells them.

    A row of `rules` is the family's code, the days, the fast or skipped days, and the number of
    returns that an asset must have had.
    """

    table: pd.DataFrame
    rules: NDArray[np.int64]

    @classmethod
    def of(cls, seed: pd.DataFrame) -> "Signals":
        """From the rows of the leaderboard_signals seed."""
        table = seed.sort_values("signal", ignore_index=True)
        family = table["family"].map({name: code for code, name in enumerate(FAMILIES)})
        days, fast, skip = (
            table[name].astype(float) for name in ("days", "fast_days", "skip_days")
        )
        is_crossover = family == CROSSOVER
        second = fast.where(is_crossover, skip)
        history = (days - 1).where(is_crossover, days + skip)
        history = history.mask(family == SCALED_RETURN, history.clip(lower=VOLATILITY_DAYS))
        faults = {
            "needs a name of its own": table["signal"].isna() | table["signal"].duplicated(),
            f"needs a family among {', '.join(FAMILIES)}": family.isna(),
            "needs a speed": table["speed"].isna(),
            "needs 1 <= fast_days < days": is_crossover & ~((fast >= 1) & (fast < days)),
            "needs days >= 1 and skip_days >= 0": ~is_crossover & ~((days >= 1) & (skip >= 0)),
            f"looks back more than {MAX_HISTORY_DAYS} days": history > MAX_HISTORY_DAYS,
        }
        if table.empty:
            raise InputError("leaderboard_signals.csv has no signals")
        for fault, is_wrong in faults.items():
            if is_wrong.any():
                name = table["signal"][is_wrong].iloc[0]
                raise InputError(f"leaderboard_signals.csv: signal {name} {fault}")
        rules = np.column_stack([family, days, second, history]).astype(np.int64)
        return cls(table, np.ascontiguousarray(rules))

    def __len__(self) -> int:
        return len(self.rules)

    @property
    def history_days(self) -> int:
        return int(self.rules[:, 3].max())

    def within(self, days: int) -> "Signals":
        """The signals that compare prices at most this many days old."""
        is_kept = (self.table["days"] + self.table["skip_days"].fillna(0) <= days).to_numpy(bool)
        return Signals(self.table[is_kept], self.rules[is_kept])

    def candidates(self) -> pd.DataFrame:
        """One row per strategy, in order."""
        rows = self.table[["signal", "family", "speed"]].merge(
            pd.DataFrame({"direction": DIRECTIONS}), how="cross"
        )
        return rows.assign(candidate=rows["signal"] + ":" + rows["direction"])
