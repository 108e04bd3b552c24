"""Statistics across stocks, one for each month. Rows are stock-months, in the order of months."""

import numpy as np
from numpy.typing import NDArray

from anomaly_warehouse.correlation import pairwise_correlations
from anomaly_warehouse.inference import Floats, ols

Integers = NDArray[np.int64]

MIN_STOCKS = 10
MEDIAN_RANK = 0.5


def tie_codes(months: Integers, values: Floats) -> Integers:
    """Numbers that rise with the month and then the value, equal for ties, and -1 for NaN.

    From these, any subset of the rows can be ranked without sorting again.
    """
    codes = np.full(len(values), -1)
    first = 0
    for rows in month_slices(months):
        is_seen = np.isfinite(values[rows])
        distinct, places = np.unique(values[rows][is_seen], return_inverse=True)
        codes[rows][is_seen] = first + places
        first += len(distinct)
    return codes


def rank_correlations(months: Integers, first: Integers, second: Integers, n_months: int) -> Floats:
    """Each month's Spearman correlation between two sets of tie codes, where both are known."""
    is_seen = (first >= 0) & (second >= 0)
    months = months[is_seen]
    counts = np.bincount(months, minlength=n_months)
    middles = (counts.cumsum() - counts / 2)[months]
    x, y = (_mid_ranks(codes[is_seen]) - middles for codes in (first, second))
    xy, xx, yy = (np.bincount(months, terms, n_months) for terms in (x * y, x * x, y * y))
    with np.errstate(invalid="ignore"):
        return np.where(counts >= MIN_STOCKS, xy / np.sqrt(xx * yy), np.nan)


def slopes(
    months: Integers, returns: Floats, signal: Floats, controls: Floats, n_months: int
) -> Floats:
    """Each month's slopes on the signal and then each control, shaped (term, month).

    A stock without a control has its median rank. A control that nobody has sits the month out.
    """
    found = np.full((1 + controls.shape[1], n_months), np.nan)
    for rows in month_slices(months):
        is_seen = np.isfinite(returns[rows])
        if is_seen.sum() < MIN_STOCKS + controls.shape[1]:
            continue
        ranks = np.column_stack([signal[rows], controls[rows]])[is_seen]
        ranks[np.isnan(ranks)] = MEDIAN_RANK
        is_used = (ranks != ranks[0]).any(axis=0)
        if is_used[0]:
            fit = ols(returns[rows][is_seen], ranks[:, is_used])
            found[is_used, months[rows.start]] = fit.coefficients[1:]
    return found


def correlations(first: Floats, second: Floats) -> Floats:
    """Of each column of one month's ranks with each of another's, over the stocks that have both.

    A pair that shares under half of the first column's stocks has none.
    """
    found, n = pairwise_correlations(first.T - MEDIAN_RANK, second.T - MEDIAN_RANK)
    is_shared = (n >= MIN_STOCKS) & (2 * n >= np.isfinite(first).sum(axis=0)[:, None])
    return np.where(is_shared, found, np.nan)


def month_slices(months: Integers) -> list[slice]:
    starts = np.flatnonzero(np.diff(months, prepend=-1)).tolist()
    return [slice(*ends) for ends in zip(starts, [*starts[1:], len(months)], strict=False)]


def _mid_ranks(codes: Integers) -> Floats:
    counts = np.bincount(codes)
    return (counts.cumsum() - counts / 2)[codes]
