from itertools import combinations

import numpy as np
import pytest
from scipy.stats import hypergeom

from anomaly_warehouse.leaderboard.width import by_width, rank_weights


@pytest.mark.parametrize("top_k", [1, 2, 4])
def test_weights_are_those_of_listing_every_subset(top_k):
    for width in range(top_k, 12):
        subsets = list(combinations(range(11), width))
        held = np.bincount([rank for subset in subsets for rank in subset[:top_k]], minlength=11)
        expected = held / len(subsets) / top_k
        np.testing.assert_allclose(rank_weights(11, [width], top_k, 11)[0], expected, atol=1e-13)


@pytest.mark.parametrize(("width", "best", "median"), [(16, 0.02454, 28), (256, 0.3926, 2)])
def test_the_papers_chances_of_finding_the_best(width, best, median):
    (weights,) = rank_weights(652, [width], 1, 652)
    assert weights[0] == pytest.approx(best, rel=2e-4)
    assert np.searchsorted(weights.cumsum(), 0.5) + 1 == median


def test_a_large_pool_matches_the_hypergeometric_form():
    n, board = 3000, np.random.default_rng(0).normal(size=(1, 3000))
    curve = by_width(board, np.array([n]), range(4, n + 1), 4)[0]
    for width in (4, 259, 260, 1500, n):
        weights = width / n / 4 * hypergeom.cdf(3, n - 1, np.arange(n), width - 1)
        assert curve[width - 4] == pytest.approx(weights @ board[0], abs=1e-9)


@pytest.mark.parametrize("top_k", [1, 4, 8])
def test_width_never_hurts_on_a_falling_leaderboard(top_k):
    boards = -np.sort(np.random.default_rng(top_k).normal(size=(200, 40)))
    curves = by_width(boards, np.full(200, 40), range(top_k, 41), top_k)
    assert np.diff(curves).min() > -1e-12


def test_a_search_wider_than_an_epochs_pool_sees_all_of_it():
    board = np.array([[3.0, 1.0, np.nan], [6.0, 3.0, 0.0]])
    np.testing.assert_allclose(
        by_width(board, np.array([2, 3]), [1, 2, 3], 1), [[2, 3, 3], [3, 5, 6]]
    )
