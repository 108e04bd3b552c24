"""A panel of daily asset returns, kept long: most stocks are absent on most days."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.leaderboard.calendar import Dates

Integers = NDArray[np.integer]


class Exit(NamedTuple):
    """Whoever holds the asset on the day after its last price bears the payoff, once known."""

    asset: int
    held_day: int
    known_day: int
    payoff: float


@dataclass(frozen=True)
class Panel:
    """One entry per asset and day with a return, sorted by day. A day is a row of `dates`.

    Days before `first_day` only warm the signals up. `half_spreads` has a column per cost model,
    the main one first, with NaN where unknown. `midpoint_returns` is NaN without quotes.
    """

    name: str
    dates: Dates
    day: Integers
    asset: Integers
    returns: Floats
    is_member: NDArray[np.bool_]
    first_day: int = 0
    half_spreads: dict[str, Floats] = field(default_factory=dict)
    midpoint_returns: Floats | None = None
    exits: list[Exit] = field(default_factory=list)

    @classmethod
    def of_matrix(
        cls, name: str, dates: Dates, returns: Floats, half_spreads: Floats | None = None
    ) -> "Panel":
        """From days-by-assets arrays, with NaN for a missing return."""
        day, asset = np.nonzero(~np.isnan(returns))
        return cls(
            name,
            dates,
            day,
            asset,
            returns[day, asset],
            np.ones(len(day), bool),
            half_spreads={} if half_spreads is None else {"main": half_spreads[day, asset]},
        )

    def rows(self, start: int, stop: int) -> slice:
        """The entries from one day up to another."""
        return slice(*np.searchsorted(self.day, np.array([start, stop], self.day.dtype)))

    def members(self, start: int, stop: int) -> Integers:
        rows = self.rows(start, stop)
        return np.flatnonzero(np.bincount(self.asset[rows][self.is_member[rows]]))

    def matrix(
        self, values: NDArray[np.generic], start: int, stop: int, assets: Integers
    ) -> Floats:
        """Days by the given assets, NaN where there is no entry. Days may precede the first."""
        rows = self.rows(start, stop)
        asset = self.asset[rows]
        # Other assets land in a last column, which is cut off.
        column = np.full(max(asset.max(initial=0), assets.max(initial=0)) + 1, len(assets))
        column[assets] = np.arange(len(assets))
        dense = np.full((stop - start, len(assets) + 1), np.nan)
        dense[self.day[rows] - start, column[asset]] = values[rows]
        return np.ascontiguousarray(dense[:, :-1])
