import numpy as np
import pytest
from scipy.signal import lfilter
from statsmodels.tsa.ar_model import AutoReg, ar_select_order

from anomaly_warehouse.regimes.significance import (
    bootstrap_p_value,
    bootstrap_t_stat,
    chi_square_p_value,
    lag_orders,
    likelihood_ratio,
    single_regime_log_likelihood,
)


def autoregression(seed, *slopes, n=300):
    return lfilter([1], [1, *np.negative(slopes)], np.random.default_rng(seed).normal(0.2, size=n))


def test_the_single_regime_likelihood_is_statsmodels():
    returns = autoregression(0, 0.3)
    assert single_regime_log_likelihood(returns) == pytest.approx(AutoReg(returns, 1).fit().llf)


def test_the_papers_test_has_five_degrees_of_freedom():
    assert chi_square_p_value(11.0705) == pytest.approx(0.05, abs=1e-6)


@pytest.mark.parametrize("slopes", [(0,), (0.4,), (0.1, 0.12), (0.2, 0, 0.3), (0.1, 0.1, 0.1, 0.1)])
def test_lag_orders_are_statsmodels(slopes):
    returns = autoregression(1, *slopes)
    theirs = [ar_select_order(returns, 6, ic=ic).ar_lags or [] for ic in ("aic", "bic", "hqic")]
    assert list(lag_orders(returns)) == [len(lags) for lags in theirs]


def test_on_fat_tailed_noise_the_bootstrap_keeps_its_size_and_the_papers_test_does_not():
    paper, bootstrap = [], []
    for seed in range(100):
        random = np.random.default_rng(seed)
        returns = random.standard_t(4, size=170)
        paper.append(chi_square_p_value(likelihood_ratio(returns)) <= 0.05)
        bootstrap.append(bootstrap_p_value(returns, 19, random)[0] <= 0.05)
    assert sum(paper) > 60
    assert 1 <= sum(bootstrap) <= 11


def test_the_bootstrap_finds_persistent_regimes():
    random = np.random.default_rng(0)
    returns = random.normal(0, np.repeat([1, 3, 1, 3], 75))
    assert bootstrap_p_value(returns, 49, random) == (1 / 50, 49)


def test_the_bootstrap_t_statistic_approaches_its_exact_limit():
    returns = autoregression(2, 0)
    limit = returns.mean() / returns.std() * np.sqrt(len(returns))
    assert bootstrap_t_stat(returns, 5050, np.random.default_rng(0)) == pytest.approx(limit, 0.03)


@pytest.mark.parametrize("returns", [[0.01], [0.0] * 5, [0.1] * 7])
def test_a_constant_series_has_no_t_statistic(returns):
    assert np.isnan(bootstrap_t_stat(np.array(returns), 100, np.random.default_rng(0)))
