"""The probability of backtest overfitting (Bailey, Borwein, López de Prado and Zhu, 2017)."""

from itertools import combinations

import numpy as np

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.overfitting.sharpe import sharpe_from_sums

SPLITS_AT_ONCE = 64


def overfitting_probability(returns: Floats, *, n_blocks: int = 16) -> float:
    """How often the best column on half of the blocks is no better than the median on the rest.

    `returns` is periods by trials. The blocks are equal, so the earliest rows left over are not
    used. NaN with one trial, or with fewer rows than blocks.
    """
    if n_blocks < 4 or n_blocks % 2:
        raise ValueError("n_blocks must be even and at least 4")
    n_rows, n_trials = returns.shape
    length = n_rows // n_blocks
    if length == 0 or n_trials < 2:
        return np.nan
    blocks = returns[-length * n_blocks :].reshape(n_blocks, length, n_trials)
    totals, squares = blocks.sum(axis=1), (blocks**2).sum(axis=1)

    def sharpes(is_used: Floats) -> Floats:
        ratios = sharpe_from_sums(is_used @ totals, is_used @ squares, length * n_blocks // 2)
        return np.where(np.isnan(ratios), 0.0, ratios)

    # Halves that hold the first block. Each trains once and tests once.
    others = np.array(list(combinations(range(1, n_blocks), n_blocks // 2 - 1)))
    halves = np.eye(n_blocks)[0] + np.eye(n_blocks)[others].sum(axis=1)
    n_overfit = 0
    for start in range(0, len(halves), SPLITS_AT_ONCE):
        half = halves[start : start + SPLITS_AT_ONCE]
        first, second = sharpes(half), sharpes(1 - half)
        for train, test in ((first, second), (second, first)):
            winner = np.take_along_axis(test, train.argmax(axis=1)[:, None], axis=1)
            n_overfit += np.sum((test < winner).sum(axis=1) <= (test > winner).sum(axis=1))
    return float(n_overfit / (2 * len(halves)))
