import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose

from anomaly_warehouse.inference import newey_west_lags, newey_west_t, ols, sharpe_ratio

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("errors", ["classical", "white", "newey_west", "clustered"])
def test_ols_agrees_with_statsmodels(seed, errors):
    random = np.random.default_rng(seed)
    n, k = random.integers(30, 300), random.integers(1, 6)
    x = random.normal(1, 1, (n, k)) * 10.0 ** random.integers(-3, 4, k)
    y = x @ random.normal(size=k) + random.standard_t(4, n).cumsum()
    groups = random.integers(0, 9, n)
    ours, theirs = {
        "classical": ({}, {}),
        "white": ({"lags": 0}, {"cov_type": "HC0"}),
        "newey_west": ({"lags": 4}, {"cov_type": "HAC", "cov_kwds": {"maxlags": 4}}),
        "clustered": (
            {"clusters": groups.astype(str)},
            {"cov_type": "cluster", "cov_kwds": {"groups": groups}},
        ),
    }[errors]
    for has_intercept in (True, False):
        fit = ols(y, x, has_intercept=has_intercept, **ours)
        expected = sm.OLS(y, sm.add_constant(x) if has_intercept else x).fit(**theirs)
        assert_allclose(fit.coefficients, expected.params, rtol=1e-7)
        assert_allclose(fit.standard_errors, expected.bse, rtol=1e-7)
        assert_allclose(fit.r_squared, expected.rsquared, rtol=1e-7)


def test_newey_west_has_no_small_sample_correction():
    assert ols([1, 3, 2, 6], lags=1).standard_errors[0] == pytest.approx(0.82916, abs=1e-5)
    assert newey_west_t([1, 3, 2, 6], lags=1) == pytest.approx(3 / 0.82916, abs=1e-4)


def test_a_lag_never_bridges_a_gap():
    # Deviations -2, 0, -1, gap, 3: squares sum to 14, and no neighbours' product is left.
    assert newey_west_t([1, 3, 2, np.nan, 6], lags=1) == pytest.approx(3 / (14**0.5 / 4))


def test_lag_rule():
    assert newey_west_lags([12, 100, 600, 1188]).tolist() == [2, 4, 5, 6]


def test_a_stack_gives_what_each_series_gives_alone():
    random = np.random.default_rng(0)
    x, y = random.normal(size=(400, 2)), random.normal(size=(4, 400))
    y[1, :350] = y[2, 2:] = x[-1, 0] = np.nan
    stack = ols(y, x, lags="auto")
    assert stack.n_observations.tolist() == [399, 49, 2, 399]
    assert_allclose(stack.t_stats, [ols(series, x, lags="auto").t_stats for series in y])
    assert_allclose(stack.t_stats[1], ols(y[1, 350:-1], x[350:-1], lags=3).t_stats)


@pytest.mark.parametrize(
    ("y", "x"),
    [
        ([], []),
        ([1, 2], [2, 2]),
        ([1, 2], [1, 3]),
        ([1, 2, 4], [0.1, 0.1, 0.1]),
        ([1, 2, 4], [0, 0, 0]),
        ([1, 2, 4, 3], [[1, 0.1], [2, 0.2], [3, 0.3], [7, 0.7]]),
    ],
)
def test_collinear_or_short_input_gives_nan(y, x):
    for errors in ({}, {"lags": "auto"}, {"clusters": np.arange(len(y))}):
        fit = ols(y, x, **errors)
        assert np.isnan([*fit.coefficients, *fit.t_stats, fit.r_squared]).all()


def test_an_exact_fit_or_one_cluster_has_coefficients_but_no_errors():
    for fit in (ols([0.3, 0.5, 0.9], [1, 2, 4]), ols([1, 2, 5], [1, 2, 4], clusters=[7, 7, 7])):
        assert np.isfinite(fit.coefficients).all()
        assert np.isnan(fit.t_stats).all()


def test_sharpe_ratio_uses_the_sample_deviation():
    assert sharpe_ratio([0.01, np.nan, 0.02, 0.03]) == pytest.approx(2 * 12**0.5)
    assert sharpe_ratio([[1, 2, 3]], periods_per_year=252) == pytest.approx([2 * 252**0.5])


@pytest.mark.parametrize("returns", [[], [0.1], [0.1] * 7, [0] * 7])
def test_constant_series_have_no_ratio(returns):
    assert np.isnan([sharpe_ratio(returns), newey_west_t(returns)]).all()
