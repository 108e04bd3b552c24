import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from anomaly_warehouse.decay import predictors
from anomaly_warehouse.decay.hedging import hedged
from anomaly_warehouse.decay.holdings import long_short, sides_of
from anomaly_warehouse.decay.sorts import PoolStudy, PredictorStudy, Sort, Universe
from anomaly_warehouse.decay.subsamples import monthly_drops
from support.decay import portfolios_of, stocks_of


def sides(rows):
    return np.array(rows, dtype=np.int8).ravel()


def sharpe(returns):
    return returns.mean() / returns.std(ddof=1) * 12**0.5


def sort_until(last_month, n_portfolios=10, is_discrete=False):
    return Sort("sort", 1, n_portfolios, is_discrete, 0, 24000 + last_month, 24000 + last_month)


def test_the_hedge_uses_the_36_months_before_and_needs_them_all():
    rng = np.random.default_rng(0)
    market = rng.normal(0.01, 0.05, 120)
    returns = 0.7 * market + rng.normal(0, 0.02, 120)
    returns[50] = np.nan
    found = hedged(returns, market)
    assert np.flatnonzero(np.isfinite(found)).tolist() == [*range(36, 50), *range(87, 120)]
    for t in (36, 49, 87, 119):
        beta = sm.OLS(returns[t - 36 : t], sm.add_constant(market[t - 36 : t])).fit().params[1]
        assert found[t] == pytest.approx(returns[t] - beta * market[t], abs=1e-12)


@pytest.mark.parametrize("market", [np.full(60, 0.01), np.full(60, np.nan), np.arange(20.0)])
def test_a_constant_absent_or_short_market_gives_no_hedge(market):
    assert np.isnan(hedged(np.sin(np.arange(len(market))), market)).all()


def test_legs_are_weighted_and_a_late_payoff_falls_on_the_holders_in_its_own_month():
    returns = np.array([[0.1, 0.0], [0.2, np.nan], [-0.1, 0.04]])
    stocks = stocks_of(
        returns,
        weight=np.array([[1.0], [3.0], [2.0]]),
        late_return=np.array([[0.0], [-0.6], [0.0]]),
        late_month=np.array([1, 1]),
    )
    held = sides([1, 1, 1, -1, -1])
    expected = [(0.1 + 3 * 0.2) / 4 + 0.1, 0.75 * -0.6 - 0.04]
    np.testing.assert_allclose(long_short(stocks, held, 1), [expected])
    assert np.isnan(long_short(stocks, held, 2)).all()


def test_a_negative_sign_buys_the_bottom_and_unranked_stocks_are_not_held():
    assert sides_of(np.arange(4, dtype=np.uint8), 3, -1).tolist() == [0, 1, 0, -1]


def test_each_draw_drops_a_new_tenth_every_month_and_reweights_the_rest():
    rng = np.random.default_rng(1)
    returns = rng.normal(0, 0.1, (50, 6))
    stocks, held = stocks_of(returns), sides_of(portfolios_of(rng.random((50, 6)), 2), 2, 1)
    drops = monthly_drops(stocks, 8)
    kept = drops.is_kept.reshape(50, 6, 8)
    assert (kept.sum(axis=0) == 45).all()
    assert len({tuple(column) for column in kept.reshape(50, -1).T}) == 48
    found = long_short(stocks, held, 5, drops)
    rows = pd.DataFrame({"month": stocks.month, "side": held, "value": stocks.next_return})
    for draw in range(8):
        legs = rows[drops.is_kept[:, draw]].groupby(["side", "month"])["value"].mean()
        np.testing.assert_allclose(found[draw], legs[1] - legs[-1])


def test_the_holding_period_is_equation_6():
    # Weights 1, 1, 0, 0 and their mirror: sd 0.5 over a mean step of 1/3. The short never trades.
    stocks = stocks_of(np.zeros((3, 4)))
    weights = predictors.target_weights(stocks, sides([[1, 1, 0, 0], [0, 0, 1, 1], [-1] * 4]))
    assert predictors.holding_months(stocks, weights, np.ones(4, bool)) == pytest.approx(3)


def test_market_cap_ratios_are_equation_9():
    stocks = stocks_of(np.zeros((4, 1)), market_cap=np.array([[10.0], [30.0], [4.0], [36.0]]))
    mean = predictors.universe_mean(stocks, stocks.market_cap)
    found = predictors.relative_levels(
        stocks, sides([1, 1, -1, 0]), stocks.market_cap, mean, np.ones(1, bool)
    )
    assert found == pytest.approx(((20 + 4) / 2 / 20, 4 / 20))


def test_the_top_contributions_come_from_either_leg_and_only_from_the_sample():
    returns = np.full((100, 21), 0.01)
    returns[0, 3], returns[99, 5], returns[98, 6], returns[1, 20] = 0.9, -0.8, 2.0, 5.0
    stocks = stocks_of(returns)
    weights = predictors.target_weights(stocks, sides([[1] * 21] * 50 + [[-1] * 21] * 50))
    trimmed = predictors.without_top_contributions(stocks, weights, np.arange(21) < 20)
    assert np.argwhere(trimmed.reshape(100, 21) == 0).tolist() == [[0, 3], [99, 5]]


def study_predictors(returns, signal, market, sort):
    universe = Universe(stocks_of(returns, market_cap=np.exp(signal)), market, 5)
    books = portfolios_of(signal, 10), portfolios_of(signal, 20)
    return list(PredictorStudy(universe, 20).rows(sort, *books))


@pytest.fixture
def planted():
    rng = np.random.default_rng(2)
    signal = rng.normal(size=(100, 120))
    return 0.005 * signal + rng.normal(0, 0.1, signal.shape), signal, rng.normal(0, 0.04, 120)


def test_the_quantile_scan_equals_sorting_again_at_each_leg_size(planted):
    returns, signal, _ = planted
    ordered = np.take_along_axis(returns, signal.argsort(axis=0), axis=0)[:, :80]
    scan = [sharpe(ordered[-n:].mean(0) - ordered[:n].mean(0)) for n in range(5, 40, 5)]
    raw, _ = study_predictors(*planted, sort_until(79))
    assert raw["quantile_sharpe_sd"] == pytest.approx(np.std(scan))
    assert raw["best_quantile_sharpe"] == pytest.approx(max(scan))
    assert raw["best_quantile"] == pytest.approx(0.05 * (1 + np.argmax(scan)))
    assert "best_quantile" not in study_predictors(*planted, sort_until(79, is_discrete=True))[0]


def test_no_predictor_changes_when_the_months_after_the_sample_are_deleted(planted):
    returns, signal, market = planted
    full = study_predictors(returns, signal, market, sort_until(79))
    cut = study_predictors(returns[:, :80], signal[:, :80], market[:80], sort_until(79))
    for one, other in zip(full, cut, strict=True):
        assert one == pytest.approx(other)


def sharpes_by_size(factor_sd, slope, sizes):
    """The paper's equation 2, in nested pools. Legs of half the stocks stand in for rank weights.

    Their spread earns (b + eta) / 2 with noise of variance 4 sigma^2 / N, so 16 replaces the 12 of
    equation 3. Each month comes twice, with opposite noise, so that no mean is off by chance.
    """
    rng, n_months = np.random.default_rng(3), 2400
    signal = np.tile(rng.uniform(-0.5, 0.5, (max(sizes), n_months // 2)), 2)
    shocks = np.tile(rng.normal(size=n_months // 2), 2)
    premium = slope + factor_sd * (shocks - shocks.mean()) / shocks.std()
    noise = rng.normal(0, 0.1, (max(sizes), n_months // 2))
    returns = premium * signal + np.hstack([noise, -noise])
    study = PoolStudy(Universe(stocks_of(returns), np.full(n_months, np.nan), 5), 10)
    for size in sizes:
        portfolios = np.zeros(signal.size, dtype=np.uint8)
        portfolios[: size * n_months] = portfolios_of(signal[:size], 2)
        [row, _] = study.rows(sort_until(n_months, 2), "pool", portfolios)
        assert row["n_stocks"] == size
        yield row


def test_the_two_step_adjustment_recovers_the_limit_of_equation_3():
    limit = 0.05 / 0.05 * 12**0.5
    for row in sharpes_by_size(0.05, 0.05, [300, 600]):
        expected = limit / np.sqrt(1 + 16 * 0.1**2 / 0.05**2 / row["n_stocks"])
        assert row["sharpe"] == pytest.approx(expected, rel=0.02)
        assert row["limit_sharpe"] == pytest.approx(limit, rel=0.03)
        assert abs(row["limit_sharpe"] - limit) < abs(row["sharpe"] - limit) / 2


def test_without_factor_risk_the_square_root_of_n_makes_pools_alike():
    small, large = sharpes_by_size(0.0, 0.02, [100, 400])
    assert large["sharpe"] == pytest.approx(0.02 / 0.1 * (12 * 400 / 16) ** 0.5, rel=0.06)
    assert small["sharpe"] * (400 / 100) ** 0.5 == pytest.approx(large["sharpe"], rel=0.1)
