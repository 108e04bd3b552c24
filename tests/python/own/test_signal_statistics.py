import numpy as np
import pandas as pd
import pytest

from anomaly_warehouse.signals.cross_sections import (
    correlations,
    rank_correlations,
    slopes,
    tie_codes,
)
from anomaly_warehouse.signals.monotonicity import monotonicity


def holed(draws, shape):
    return np.where(draws.random(shape) < 0.2, np.nan, draws.integers(0, 9, shape) / 9)


@pytest.mark.parametrize("seed", range(5))
def test_rank_correlations_match_pandas_with_ties_holes_and_empty_months(seed):
    draws = np.random.default_rng(seed)
    months = np.sort(draws.choice([0, 1, 3, 4], 200, p=[0.45, 0.02, 0.33, 0.2]))
    frame = pd.DataFrame(holed(draws, (200, 2)))
    expected = frame.groupby(months).corr("spearman", min_periods=10).xs(0, level=1)[1]
    codes = (tie_codes(months, frame[column].to_numpy()) for column in frame)
    found = rank_correlations(months, *codes, 6)
    np.testing.assert_allclose(found, expected.reindex(range(6)), atol=1e-13)


def test_correlations_match_pandas_and_need_variation_and_half_the_stocks():
    ranks = holed(np.random.default_rng(0), (80, 6))
    ranks[:, 4], ranks[25:, 5] = 0.3, np.nan
    found = correlations(ranks[:, :2], ranks[:, 2:])
    np.testing.assert_allclose(found[:, :2], pd.DataFrame(ranks).corr().iloc[:2, 2:4])
    assert np.isnan(found[:, 2:]).all()


def test_slopes_recover_planted_ones_without_a_control_that_nobody_has():
    ranks = np.random.default_rng(0).random((60, 3))
    ranks[:, 1] = np.nan
    returns = 0.02 * ranks[:, 0] - 0.01 * ranks[:, 2]
    found = slopes(np.repeat([0, 2], 30), returns, ranks[:, 0], ranks[:, 1:], 3)
    np.testing.assert_allclose(found[:, [0, 2]].T, [[0.02, np.nan, -0.01]] * 2)
    assert np.isnan(found[:, 1]).all()


@pytest.mark.parametrize(
    ("means", "least", "most"),
    [([0, 0, 0, 0, 0], 0.025, 0.08), ([0, 1, 2, 3, 4], 0.95, 1), ([0, 3, 1.5, 4, 6], 0, 0.025)],
)
def test_the_monotonicity_test_has_its_size_and_needs_every_step(means, least, most):
    draws = np.random.default_rng(0)
    samples = 0.004 * np.array(means) + draws.normal(0, 0.02, (400, 200, 5))
    assert least <= np.mean([monotonicity(one)["p_value"] <= 0.05 for one in samples]) <= most
