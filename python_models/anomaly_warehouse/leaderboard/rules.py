"""Rules that turn in-sample returns into a mix of strategies to hold."""

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import cholesky, solve_triangular
from scipy.optimize import nnls

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.leaderboard.pool import best_first
from anomaly_warehouse.overfitting.shrinkage import shrink

RULES = (
    "top_1",
    "top_4",
    "top_16",
    "bayes_top_1",
    "bayes_top_4",
    "posterior_weights",
    "ridge_mean_variance",
    "equal_weights",
)
PAIRED_RULES = (*RULES, "equal_weights_better_direction")
MAX_RIDGE_STRATEGIES = 1000


def mixes(
    returns: Floats,
    sharpes: Floats,
    families: NDArray[np.int64],
    *,
    ridge: float,
    is_paired: bool,
) -> Floats:
    """Rules by strategies. A row sums to one, or is all zero for cash.

    `returns` is rows by strategies, and `sharpes` is NaN for a strategy that may not be held.
    Paired strategies are a signal and its opposite, side by side.
    """
    order = best_first(sharpes)
    posterior = np.zeros(len(sharpes))
    for family in np.unique(families[order]):
        members = order[families[order] == family]
        posterior[members] = shrink(sharpes[members] * np.sqrt(len(returns)))
    # Shrunk all the way, a family is tied, and keeps its raw order.
    bayes = order[np.argsort(-posterior[order].round(9), kind="stable")]
    gainers = order[sharpes[order] > 0][:MAX_RIDGE_STRATEGIES]
    held: list[tuple[NDArray[np.intp], Floats | float]] = [
        *((order[:k], 1.0) for k in (1, 4, 16)),
        *((bayes[:k], 1.0) for k in (1, 4)),
        (order, posterior[order].round(9).clip(min=0)),
        (gainers, long_only_ridge(returns[:, gainers], ridge)),
        (order, 1.0),
    ]
    if is_paired:
        held.append((order[np.unique(order // 2, return_index=True)[1]], 1.0))
    table = np.zeros((len(held), len(sharpes)))
    for row, (strategies, amounts) in zip(table, held, strict=True):
        row[strategies] = amounts
        row /= row.sum() or 1.0
    return table


def long_only_ridge(returns: Floats, ridge: float) -> Floats:
    """Maximise a'm - a'(S + ridge x mean variance x I)a / 2 over a >= 0.

    A negative amount would earn a strategy's costs instead of paying them.
    """
    n_rows, n_strategies = returns.shape
    if n_strategies == 0:
        return np.zeros(0)
    means = returns.mean(axis=0)
    centred = returns - means
    covariance = centred.T @ centred / (n_rows - 1)
    variance = covariance.diagonal().mean()
    root = cholesky(covariance / variance + ridge * np.eye(n_strategies))
    return nnls(root, solve_triangular(root, means / variance, trans="T"))[0]
