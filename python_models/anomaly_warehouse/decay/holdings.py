"""Long-short returns from stored holdings, for many subsamples of the stocks in one pass."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numba import njit
from numpy.typing import NDArray

from anomaly_warehouse.inference import Floats

Integers = NDArray[np.int64]
Sides = NDArray[np.int8]
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Stocks:
    """One entry for each stock-month, ordered by stock and then by month.

    `month` is the month held, as a position in `month_indexes`. `late_return` is the payoff of an
    exit that is booked after that month, in `late_month`, per unit invested at formation.
    """

    month_indexes: range
    security_ids: list[str]
    security: Integers
    month: Integers
    weight: Floats
    next_return: Floats
    late_return: Floats
    late_month: Integers
    market_cap: Floats
    illiquidity: Floats

    @cached_property
    def late_rows(self) -> Integers:
        return np.flatnonzero(np.nan_to_num(self.late_return))

    @cached_property
    def everyone(self) -> "Subsamples":
        return Subsamples(np.ones((len(self.security_ids), 1), dtype=bool), self.security)


@dataclass(frozen=True)
class Subsamples:
    """Stock-month i is in subsample j if `is_kept[row[i], j]`."""

    is_kept: Flags
    row: Integers


def sides_of(portfolios: NDArray[np.uint8], n_portfolios: int, sign: int, depth: int = 1) -> Sides:
    """+1 long and -1 short, in the `depth` outermost portfolios. Portfolio 0 is not ranked."""
    is_top = portfolios > n_portfolios - depth
    is_bottom = (portfolios > 0) & (portfolios <= depth)
    return (is_top.view(np.int8) - is_bottom.view(np.int8)) * np.int8(sign)


def leg_totals(
    stocks: Stocks, sides: Sides, values: Floats, subsamples: Subsamples
) -> tuple[Floats, Floats, Integers]:
    """Each leg's weighted mean of `values`, its weight, and its stocks before subsampling.

    The axes are leg (short, long), month and, for the first two, subsample.
    """
    n_months = len(stocks.month_indexes)
    sums, weights, counts = _leg_sums(
        sides, stocks.month, stocks.weight, values, subsamples.is_kept, subsamples.row, n_months
    )
    weights[weights == 0] = np.nan
    return sums / weights, weights, counts


def long_short(
    stocks: Stocks,
    sides: Sides,
    min_leg_stocks: int,
    subsamples: Subsamples | None = None,
    returns: Floats | None = None,
) -> Floats:
    """Returns shaped (subsample, month). The stocks that a subsample keeps share their leg.

    A month is NaN where a leg of the whole portfolio is thin, or a subsample's leg is empty.
    """
    subsamples = subsamples or stocks.everyone
    means, weights, counts = leg_totals(
        stocks, sides, stocks.next_return if returns is None else returns, subsamples
    )
    late = stocks.late_rows[sides[stocks.late_rows] != 0]
    leg = (sides[late] > 0).astype(int)
    gains = stocks.weight[late, None] * stocks.late_return[late, None]
    shares = subsamples.is_kept[subsamples.row[late]] / weights[leg, stocks.month[late]]
    np.add.at(means, (leg, stocks.late_month[late]), np.nan_to_num(gains * shares))
    return np.where(counts.min(axis=0) >= min_leg_stocks, (means[1] - means[0]).T, np.nan)


@njit(cache=True, nogil=True)
def _leg_sums(
    sides: Sides,
    month: Integers,
    weight: Floats,
    values: Floats,
    is_kept: Flags,
    row: Integers,
    n_months: int,
) -> tuple[Floats, Floats, Integers]:
    n_subsamples = is_kept.shape[1]
    sums = np.zeros((2, n_months, n_subsamples))
    weights = np.zeros((2, n_months, n_subsamples))
    counts = np.zeros((2, n_months), dtype=np.int64)
    for i in range(len(sides)):
        if sides[i] == 0 or np.isnan(weight[i] * values[i]):
            continue
        leg, t, kept = int(sides[i] > 0), month[i], row[i]
        size, gain = weight[i], weight[i] * values[i]
        counts[leg, t] += 1
        for j in range(n_subsamples):
            sums[leg, t, j] += gain * is_kept[kept, j]
            weights[leg, t, j] += size * is_kept[kept, j]
    return sums, weights, counts
