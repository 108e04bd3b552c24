"""Search width as a weighting of the leaderboard (the paper's Proposition 1)."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.special import gammaln

from anomaly_warehouse.inference import Floats

WIDTHS_AT_ONCE = 256
NEGLIGIBLE = 1e-18


def rank_weights(n_candidates: int, widths: Sequence[int], top_k: int, n_ranks: int) -> Floats:
    """Widths by the first ranks: the expected weight in the top k of a random subset.

    Rank j is a subset's r-th best in C(j - 1, r - 1) C(N - j, n - r) of the C(N, n) subsets.
    """
    log_factorials = gammaln(np.arange(n_candidates + 1) + 1)

    def log_choose(n: NDArray[np.int64], k: NDArray[np.int64]) -> Floats:
        value = log_factorials[n] - log_factorials[k] - log_factorials[np.abs(n - k)]
        return np.where(k <= n, value, -np.inf)

    width, rank = np.array(widths)[:, None], np.arange(1, n_ranks + 1)
    log_subsets = log_choose(np.array(n_candidates), width)
    weights = np.zeros((len(widths), n_ranks))
    for place in np.arange(1, top_k + 1)[:, None]:
        above, below = (
            log_choose(rank - 1, place - 1),
            log_choose(n_candidates - rank, width - place),
        )
        weights += np.exp(above + below - log_subsets)
    return weights / top_k


@lru_cache(maxsize=16)
def _leading_weights(n_candidates: int, widths: tuple[int, ...], top_k: int) -> Floats:
    """Without the ranks that even the narrowest of the widths all but never holds."""
    narrowest = rank_weights(n_candidates, widths[:1], top_k, n_candidates)[0]
    return rank_weights(n_candidates, widths, top_k, int(np.sum(narrowest > NEGLIGIBLE)))


def by_width(
    by_rank: Floats, n_candidates: NDArray[np.int64], widths: Sequence[int], top_k: int
) -> Floats:
    """From (..., epochs, ranks) to the exact expectation at each of the ascending widths.

    A search wider than an epoch's pool sees all of it.
    """
    expected = np.empty((*by_rank.shape[:-1], len(widths)))
    for n in np.unique(n_candidates).tolist():
        is_epoch = n_candidates == n
        values = by_rank[..., is_epoch, :]
        for start in range(0, len(widths), WIDTHS_AT_ONCE):
            part = slice(start, start + WIDTHS_AT_ONCE)
            weights = _leading_weights(n, tuple(min(w, n) for w in widths[part]), min(top_k, n))
            expected[..., is_epoch, part] = values[..., : weights.shape[1]] @ weights.T
    return expected
