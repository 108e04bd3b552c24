"""Random subsamples of the stocks, and the two-step size adjustment that rests on them."""

import numpy as np

from anomaly_warehouse.decay.holdings import Stocks, Subsamples
from anomaly_warehouse.inference import Floats, ols
from anomaly_warehouse.seeding import generator

DROPPED_SHARE = 0.1
# The Sharpe ratio is linear in 1 / N only for large N, so no subsample is under half the pool.
SIZE_SHARES = np.array([0.5, 0.6, 0.7, 0.85])


def monthly_drops(stocks: Stocks, n_draws: int) -> Subsamples:
    """Each draw leaves out a new tenth of the stocks every month."""
    is_kept = np.ones((len(stocks.month), n_draws), dtype=bool)
    by_month = np.argsort(stocks.month, kind="stable")
    ends = np.cumsum(np.bincount(stocks.month, minlength=len(stocks.month_indexes)))
    for month_index, rows in zip(stocks.month_indexes, np.split(by_month, ends), strict=False):
        draws = generator("decay", "monthly drops", month_index)
        n_dropped = round(DROPPED_SHARE * len(rows))
        for draw in range(n_draws):
            is_kept[rows[draws.choice(len(rows), n_dropped, replace=False)], draw] = False
    return Subsamples(is_kept, np.arange(len(stocks.month)))


def smaller_pools(stocks: Stocks, n_draws: int) -> Subsamples:
    """The whole pool, then `n_draws` subsamples of firms at each of SIZE_SHARES.

    A firm is in or out for all its months. Its draws are spread evenly over (0, 1), so that
    every firm is in about the same number of subsamples and their average is less noisy.
    """
    is_kept = np.ones((len(stocks.security_ids), 1 + len(SIZE_SHARES) * n_draws), dtype=bool)
    for kept, security_id in zip(is_kept, stocks.security_ids, strict=True):
        draws = generator("decay", "smaller pools", security_id)
        levels = (draws.permutation(n_draws) + draws.random()) / n_draws
        kept[1:] = (levels < SIZE_SHARES[:, None]).ravel()
    return Subsamples(is_kept, stocks.security)


def limit_sharpe(sharpes: Floats) -> float:
    """The intercept of the mean Sharpe ratio on 1 / N, from the subsamples of `smaller_pools`.

    N is in proportion to the share kept, and an intercept does not depend on the scale.
    """
    by_size = np.ma.masked_invalid(sharpes[1:].reshape(len(SIZE_SHARES), -1)).mean(axis=1)
    means = np.append(np.ma.filled(by_size, np.nan), sharpes[0])
    return float(ols(means, 1 / np.append(SIZE_SHARES, 1)).coefficients[0])
