"""The predictors of decay that need a portfolio's holdings. They read in-sample months only."""

import math

import numpy as np
from numba import njit
from numpy.typing import NDArray

from anomaly_warehouse.decay.holdings import (
    Flags,
    Integers,
    Sides,
    Stocks,
    leg_totals,
    long_short,
    sides_of,
)
from anomaly_warehouse.inference import Floats

TRIMMED_SHARE = 0.001
# Of twenty portfolios, the outer 1 to 7 on each side are legs of 5% to 35%.
SCAN_PORTFOLIOS = 20
SCAN_DEPTHS = range(1, 8)


def target_weights(stocks: Stocks, sides: Sides) -> Floats:
    """Each stock-month's signed weight, with one unit of capital in each leg."""
    totals = leg_totals(stocks, sides, stocks.weight, stocks.everyone)[1][..., 0]
    held = np.flatnonzero(sides)
    weights = np.zeros(len(sides))
    leg_weights = totals[(sides[held] > 0).astype(int), stocks.month[held]]
    weights[held] = np.nan_to_num(sides[held] * stocks.weight[held] / leg_weights)
    return weights


def holding_months(stocks: Stocks, weights: Floats, is_in_sample: Flags) -> float:
    """Equation 6: the median over stocks of 2 sd(weight) / mean |change in weight|.

    A stock's moments run over its own months in the universe. A weight that never changes has
    no holding period.
    """
    sums = _weight_sums(
        stocks.security, stocks.month, weights, is_in_sample, len(stocks.security_ids)
    )
    n, total, squares, n_changes, traded = sums[sums[:, 4] > 0].T
    deviation = np.sqrt(np.maximum(squares / n - (total / n) ** 2, 0))
    return _median(2 * deviation / (traded / n_changes))


def universe_mean(stocks: Stocks, values: Floats) -> Floats:
    """Each month's plain mean over the stocks that have a value."""
    is_known, n_months = np.isfinite(values), len(stocks.month_indexes)
    totals = np.bincount(stocks.month[is_known], values[is_known], n_months)
    counts = np.bincount(stocks.month[is_known], minlength=n_months)
    return np.where(totals > 0, totals, np.nan) / np.maximum(counts, 1)


def relative_levels(
    stocks: Stocks, sides: Sides, values: Floats, universe: Floats, is_in_sample: Flags
) -> tuple[float, float]:
    """Equations 8 and 9: the median month's level in both legs, and in the short leg alone."""
    means = leg_totals(stocks, sides, values, stocks.everyone)[0][..., 0]
    ratios = (means / universe)[:, is_in_sample]
    return _median(ratios.mean(axis=0)), _median(ratios[0])


def quantile_scan(
    stocks: Stocks, portfolios: NDArray[np.uint8], sign: int, min_leg_stocks: int
) -> Floats:
    """Returns with legs of 5%, 10% ... 35%, from a sort into twenty portfolios."""
    scan = (sides_of(portfolios, SCAN_PORTFOLIOS, sign, depth) for depth in SCAN_DEPTHS)
    return np.vstack([long_short(stocks, sides, min_leg_stocks) for sides in scan])


def without_top_contributions(stocks: Stocks, weights: Floats, is_in_sample: Flags) -> Floats:
    """Stock returns, zeroed for the 0.1% of in-sample positions that earned the portfolio most."""
    held = np.flatnonzero(weights)
    held = held[is_in_sample[stocks.month[held]]]
    contributions = weights[held] * stocks.next_return[held]
    n_dropped = math.ceil(TRIMMED_SHARE * len(held))
    returns = stocks.next_return.copy()
    returns[held[np.argpartition(-contributions, n_dropped - 1)[:n_dropped]]] = 0
    return returns


def _median(values: Floats) -> float:
    known = values[np.isfinite(values)]
    return float(np.median(known)) if len(known) else np.nan


@njit(cache=True, nogil=True)
def _weight_sums(
    security: Integers, month: Integers, weights: Floats, is_in_sample: Flags, n_securities: int
) -> Floats:
    """By stock: months, sum and sum of squares of weights, monthly steps and their total size."""
    sums = np.zeros((n_securities, 5))
    for i in range(len(weights)):
        stock = security[i]
        if not is_in_sample[month[i]]:
            continue
        sums[stock, 0] += 1
        sums[stock, 1] += weights[i]
        sums[stock, 2] += weights[i] ** 2
        follows = i > 0 and security[i - 1] == stock and month[i - 1] == month[i] - 1
        if follows and is_in_sample[month[i - 1]]:
            sums[stock, 3] += 1
            sums[stock, 4] += abs(weights[i] - weights[i - 1])
    return sums
