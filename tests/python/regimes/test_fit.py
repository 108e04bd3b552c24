import warnings

import numpy as np
import pandas as pd
import pytest
from statsmodels.tsa.regime_switching.markov_regression import MarkovRegression

from anomaly_warehouse.regimes.fit import fit_regimes, next_probability, regime_1_probabilities
from anomaly_warehouse.regimes.likelihood import log_likelihood, to_points, workspace


def oracle(returns):
    return MarkovRegression(returns[1:], 2, exog=returns[:-1], switching_variance=True)


def oracle_parameters(one, two):
    """statsmodels' order, from two of (intercept, slope, volatility, stay probability)."""
    return np.array([one[3], 1 - two[3], one[0], two[0], one[1], two[1], one[2] ** 2, two[2] ** 2])


def planted(seed, n=600, regimes=((0.012, 0.2, 0.015, 0.97), (-0.005, -0.1, 0.05, 0.93))):
    random = np.random.default_rng(seed)
    returns, states = np.zeros(n), np.zeros(n, dtype=int)
    for t in range(1, n):
        stays = random.random() < regimes[states[t - 1]][3]
        states[t] = states[t - 1] if stays else 1 - states[t - 1]
        intercept, slope, volatility, _ = regimes[states[t]]
        returns[t] = intercept + slope * returns[t - 1] + volatility * random.normal()
    return returns, states, regimes


@pytest.mark.filterwarnings("ignore::pytest.PytestUnknownMarkWarning")
def test_areturns_gives_statas_likelihood_parameters_and_errors():
    from statsmodels.tsa.regime_switching.tests.test_markov_regression import areturns

    fit = fit_regimes(np.array(areturns))
    assert fit.log_likelihood == pytest.approx(-745.7977, abs=5e-5)
    assert fit.regime_1[:4] == pytest.approx((0.7641424, 0.0790744, 0.5895792, 0.7530865), abs=2e-5)
    assert fit.regime_2[:4] == pytest.approx((1.972771, 0.527953, 1.605333, 0.3174643), abs=2e-5)
    errors = [(one.intercept_se, one.slope_se, one.stay_probability_se) for one in fit[-2:]]
    stata = [(0.0782852, 0.0301862, 0.0634387), (0.2784204, 0.0857841, 0.0662574)]
    np.testing.assert_allclose(errors, stata, rtol=1e-3)


@pytest.mark.parametrize("seed", range(8))
def test_the_likelihood_and_its_gradient_are_statsmodels_at_any_point(seed):
    random = np.random.default_rng(seed)
    # Long and fat-tailed, so that the recursions rescale and densities are far apart.
    returns = random.standard_t(3, size=2500)
    one, two = random.uniform((-1, -0.9, 0.3, 0.01), (1, 0.9, 3, 0.99), size=(2, 4))
    point, gradient, work = to_points([*one, *two]), np.empty(8), workspace(len(returns) - 1)
    value = log_likelihood(returns, point, gradient, work)
    assert value == pytest.approx(oracle(returns).loglike(oracle_parameters(one, two)), abs=1e-6)
    slopes = [
        log_likelihood(returns, point + step, np.empty(8), work)
        - log_likelihood(returns, point - step, np.empty(8), work)
        for step in 1e-5 * np.eye(8)
    ]
    np.testing.assert_allclose(gradient, np.array(slopes) / 2e-5, rtol=1e-5, atol=1e-3)


def test_probabilities_forecast_and_errors_follow_from_statsmodels_filter():
    returns = 100 * planted(1)[0]
    fit = fit_regimes(returns)
    one, two = fit.regime_1, fit.regime_2
    result = oracle(returns).smooth(oracle_parameters(one, two), cov_type="approx")
    filtered, smoothed = regime_1_probabilities(returns, fit)
    np.testing.assert_allclose(filtered, result.filtered_marginal_probabilities[:, 0], atol=1e-8)
    np.testing.assert_allclose(smoothed, result.smoothed_marginal_probabilities[:, 0], atol=1e-8)

    # statsmodels forecasts only inside its sample, so add a month: its value is not used.
    longer = oracle(np.append(returns, 99.0))
    forecast = longer.predict(result.params, probabilities="predicted")[-1]
    assert fit.expected_return == pytest.approx(forecast, abs=1e-8)

    assert one.volatility_se == pytest.approx(result.bse[6] / (2 * one.volatility), rel=1e-3)
    jacobian = np.array([1, one.long_run_return]) / (1 - one.slope)
    variance = jacobian @ result.cov_params()[np.ix_([2, 4], [2, 4])] @ jacobian
    assert one.long_run_return == pytest.approx(one.intercept / (1 - one.slope))
    assert one.long_run_return_se == pytest.approx(variance**0.5, rel=1e-3)


def test_planted_regimes_are_recovered_and_their_intervals_cover():
    scores, accuracies = [], []
    for seed in range(60):
        returns, states, regimes = planted(seed)
        fit = fit_regimes(returns)
        for found, truth in zip(fit[-2:], regimes, strict=True):
            scores.append(np.subtract(found[:4], truth) / found[5:9])
        filtered, _ = regime_1_probabilities(returns, fit)
        accuracies.append(np.mean((filtered > 0.5) == (states[1:] == 0)))
    assert min(accuracies) > 0.85
    assert 0.92 < np.mean(np.abs(scores) < 1.96) < 0.98


def test_regimes_that_differ_only_in_mean_are_recovered():
    returns, states, _ = planted(0, regimes=((0.02, 0, 0.015, 0.96), (-0.01, 0, 0.015, 0.96)))
    fit = fit_regimes(returns)
    assert (fit.regime_1.intercept, fit.regime_2.intercept) == pytest.approx(
        (0.02, -0.01), abs=3e-3
    )
    assert np.mean((regime_1_probabilities(returns, fit)[0] > 0.5) == (states[1:] == 0)) > 0.9


def test_mirrored_starts_give_the_same_labelled_fit():
    returns = planted(2)[0]
    high, low = (1, 0, 1, 0.9), (-1, 0, 1, 0.9)
    one, other = (fit_regimes(returns, to_points([start])) for start in (high + low, low + high))
    np.testing.assert_allclose(np.hstack(one[2:]), np.hstack(other[2:]), rtol=1e-6)


def test_regime_1_has_the_higher_t_statistic_not_the_higher_intercept():
    fit = fit_regimes(planted(0, 2000, ((0.006, 0, 0.008, 0.97), (0.02, 0, 0.08, 0.95)))[0])
    assert fit.regime_1.intercept < fit.regime_2.intercept
    assert fit.regime_1.volatility == pytest.approx(0.008, rel=0.1)


def test_percent_and_decimals_give_the_same_probabilities():
    returns = planted(3)[0]
    decimal, percent = fit_regimes(returns), fit_regimes(100 * returns)
    np.testing.assert_allclose(
        regime_1_probabilities(returns, decimal),
        regime_1_probabilities(100 * returns, percent),
        atol=1e-7,
    )
    assert decimal.log_likelihood == pytest.approx(percent.log_likelihood + 599 * np.log(100))


def test_next_months_probability_is_one_step_of_the_chain():
    assert next_probability(0.8, 0.9, 0.7) == pytest.approx(0.78)


@pytest.mark.parametrize(
    ("returns", "status"),
    [
        ([], "short"),
        (planted(0, 59)[0], "short"),
        (np.zeros(200), "constant"),
        (np.full(200, 0.1), "constant"),
        (np.append(np.zeros(199), 0.05), "failed"),
        (np.tile([0.01, -0.01], 100), "failed"),
        (np.linspace(0, 1, 200), "failed"),
        (np.append(planted(0)[0], np.nan), "failed"),
    ],
)
def test_a_series_without_a_fit_gets_a_status(returns, status):
    fit = fit_regimes(np.array(returns, dtype=float))
    assert fit.status == status
    assert fit.status_detail
    assert np.isnan(np.hstack(fit[2:])).all()


def test_no_regime_collapses_onto_a_few_months_or_onto_months_in_cash():
    n_fits = 0
    for seed in range(150):
        returns = np.random.default_rng(seed).normal(size=120)
        returns[: 30 * (seed % 3 == 0)] = 0
        fit = fit_regimes(returns)
        if fit.status == "ok":
            n_fits += 1
            narrow, wide = sorted(fit[-2:], key=lambda regime: regime.volatility)
            leave, enter = 1 - narrow.stay_probability, 1 - wide.stay_probability
            floor = 0.05 if 120 * enter / (enter + leave) >= 24 else 0.25
            assert narrow.volatility >= floor * returns.std()
    assert n_fits > 90


def test_osap_likelihoods_are_no_lower_than_statsmodels(shared_data):
    """Every twentieth predictor; benchmarks/markov.py compares them all."""
    table = pd.read_csv(shared_data / "osap" / "PredictorLSretWide.csv", index_col="date")
    for name in table.columns[::20]:
        percent = table[name].dropna().to_numpy()
        with warnings.catch_warnings(action="ignore"):
            theirs = oracle(percent).fit(cov_type="none").llf
        assert fit_regimes(percent).log_likelihood > theirs - 1e-3, name
