"""The marts of the demo build, recomputed from strategy_returns without the models' SQL."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy.stats import norm, ttest_1samp

from anomaly_warehouse.regimes.fit import fit_regimes

FAMILY = "sort:tails30_ew"
NEXT = pd.offsets.MonthEnd()


def wide(build, prefix, value, table="strategy_returns"):
    rows = build.sql(f"from marts.{table} where starts_with(strategy_id, ?)", [prefix])
    return rows.pivot(index="month_end", columns="strategy_id", values=value)


def forecasts(build, value):
    """Dated by the month forecast."""
    table = wide(build, f"meta:{FAMILY}:", value, "regime_forecasts")
    return table.set_axis(table.index + NEXT)


def one_row(build, table, key, value):
    (row,) = build.sql(f"from marts.{table} where {key} = ?", [value]).itertuples()
    return row


@pytest.fixture(scope="module")
def groups(demo):
    return wide(demo, f"meta:{FAMILY}:", "gross_return")


def assert_portfolio(build, rule, expected):
    found = wide(build, f"regime:{FAMILY}:", "gross_return")[f"regime:{FAMILY}:{rule}"].dropna()
    expected = expected.loc[expected.first_valid_index() :].fillna(0)
    pd.testing.assert_series_equal(found, expected, check_names=False, check_freq=False)


def test_a_group_is_the_mean_of_its_published_members(demo, groups):
    members = demo.sql(
        "select characteristic, published_on from marts.characteristic_catalog "
        "where is_in_frontier_140 and anomaly_group = 'Profitability'"
    )
    sorts = wide(demo, f"{FAMILY}:", "gross_return")
    held = [
        sorts[f"{FAMILY}:{name}"].where(sorts.index > published_on)
        for name, published_on in members.itertuples(index=False)
    ]
    assert members["published_on"].max() > sorts.index[0]
    expected = pd.concat(held, axis=1).mean(axis=1).dropna()
    np.testing.assert_allclose(
        groups[f"meta:{FAMILY}:Profitability"].dropna(), expected, atol=1e-14
    )


def test_every_base_strategy_and_group_has_a_fit_row_and_only_groups_a_bootstrap(demo):
    rows = demo.sql(
        "from marts.strategies left join marts.regime_fits using (strategy_id) "
        "where source not in ('regime', 'arbitrage')"
    )
    assert rows["status"].notna().all()
    fitted = rows[rows["status"] == "ok"]
    assert (fitted["intercept_t_stat_1"] >= fitted["intercept_t_stat_2"]).all()
    assert (fitted["bootstrap_p_value"].notna() == (fitted["source"] == "meta")).all()


def test_a_forecast_is_the_fit_to_the_months_up_to_it(demo, groups):
    rows = demo.sql("from marts.regime_forecasts where family = ? order by all", [FAMILY])
    assert rows["n_months"].min() >= 170
    assert rows["month_end"].min() >= pd.Timestamp("2012-04-30")
    for row in rows.sample(20, random_state=0).itertuples():
        window = groups.loc[: row.month_end, row.strategy_id].to_numpy()[-row.n_months :]
        fit = fit_regimes(window.round(10))
        assert row.regime_1_probability == pytest.approx(fit.next_regime_1_probability, abs=1e-6)
        assert row.expected_return == pytest.approx(fit.expected_return, abs=1e-8)
        assert row.historical_mean == pytest.approx(window.mean())


def test_the_outlook_and_the_last_filtered_month_agree_with_the_last_forecast(demo):
    rows = demo.sql(
        "select o.regime_1_probability, f.regime_1_probability, p.next_regime_1_probability "
        "from marts.regime_outlook as o "
        "join marts.regime_forecasts as f using (strategy_id, month_end) "
        "join marts.regime_probabilities as p using (strategy_id, month_end)"
    )
    assert len(rows) >= 20
    assert np.ptp(rows.to_numpy(), axis=1).max() < 1e-7


@pytest.mark.parametrize(("threshold", "level"), [(50, 5), (70, 10), (90, 1)])
def test_portfolios_hold_next_month_what_the_forecasts_chose(demo, groups, threshold, level):
    is_sure = forecasts(demo, "likely_regime_probability") >= threshold / 100
    is_paying = forecasts(demo, "likely_regime_t_stat") > norm.isf(level / 200)
    prof = groups[is_sure & is_paying].mean(axis=1)
    unprof = groups[is_sure & ~is_paying].mean(axis=1)
    suffix = f"p{threshold}:s{level:02d}"
    assert_portfolio(demo, f"prof:{suffix}", prof)
    assert_portfolio(demo, f"unprof:{suffix}", unprof)
    assert_portfolio(demo, f"prof_minus_unprof:{suffix}", prof - unprof)


def test_the_benchmark_and_factor_momentum_hold_the_same_candidates(demo, groups):
    is_ready = (groups.notna().rolling(170).sum() == 170).shift(fill_value=False)
    candidates = groups[is_ready].loc["2012-05":]
    has_won = (np.log1p(groups).rolling(12).sum() > 0).shift(fill_value=False)
    assert_portfolio(demo, "benchmark", candidates.mean(axis=1))
    spread = candidates[has_won].mean(axis=1) - candidates[~has_won].mean(axis=1)
    assert_portfolio(demo, "winners_minus_losers", spread)


def test_costs_follow_a_month_by_month_ledger(demo, groups):
    portfolio = f"regime:{FAMILY}:prof_minus_unprof:p50:s05"
    weights = demo.sql("from marts.regime_portfolio_weights where strategy_id = ?", [portfolio])
    turnovers, costs = (wide(demo, f"meta:{FAMILY}:", name) for name in ("turnover", "cost"))
    charged = wide(demo, portfolio, "cost")[portfolio]
    held = pd.Series(0.0, groups.columns)
    for month, cost in charged.items():
        chosen = weights[weights["month_end"] + NEXT == month].set_index("member_id")["weight"]
        target = chosen.reindex(groups.columns, fill_value=0.0)
        kept = np.minimum(target.abs(), held.abs()) * (target * held > 0)
        switching = 2 * (target - held).abs() * costs.loc[month] / turnovers.loc[month]
        assert cost == pytest.approx((kept * costs.loc[month] + switching).sum())
        returns = groups.loc[month].fillna(0)
        held = target * (1 + returns) / (1 + target @ returns)
    assert charged.mean() > 0


def test_table_4_is_the_five_factor_regression(demo):
    name = f"regime:{FAMILY}:prof:p50:s05"
    portfolios = wide(demo, f"regime:{FAMILY}:", "gross_return")
    returns = portfolios[name].dropna()
    factors = demo.sql(
        "select month_end, mkt_rf, smb, hml, rmw, cma from marts.factor_returns "
        "join marts.strategies using (factor_set) where factor_model = 'ff5' and strategy_id = ?",
        [name],
    ).set_index("month_end")
    fit = sm.OLS(returns, sm.add_constant(factors.loc[returns.index])).fit()
    row = one_row(demo, "regime_portfolio_performance", "strategy_id", name)
    assert (row.ff5_alpha, row.hml_loading) == pytest.approx(tuple(fit.params[["const", "hml"]]))
    assert row.bootstrap_t_stat == pytest.approx(ttest_1samp(returns, 0).statistic, rel=0.08)
    gain = (returns - portfolios[f"regime:{FAMILY}:benchmark"]).dropna()
    assert row.gain_over_benchmark_t_stat == pytest.approx(ttest_1samp(gain, 0).statistic)
    gain = returns - portfolios[f"regime:{FAMILY}:winners"]
    assert row.gain_over_momentum == pytest.approx(gain.mean())


def test_forecasts_are_scored_on_the_month_after(demo, groups):
    model, mean = (forecasts(demo, name) for name in ("expected_return", "historical_mean"))
    model_loss, mean_loss = (groups - model) ** 2, (groups - mean) ** 2
    adjusted = (mean_loss - model_loss + (model - mean) ** 2).mean(axis=1).dropna()
    row = one_row(demo, "regime_forecast_scores", "subject", FAMILY)
    ratio = model_loss.sum().sum() / mean_loss.sum().sum()
    assert row.out_of_sample_r_squared == pytest.approx(1 - ratio)
    assert row.clark_west_t_stat == pytest.approx(ttest_1samp(adjusted, 0).statistic)


def test_the_planted_switching_premium_is_found(demo):
    fit = one_row(demo, "regime_fits", "strategy_id", "sort:decile_ew:momentum_12_2")
    assert fit.intercept_t_stat_1 > 2
    assert fit.intercept_2 < 0
    assert min(fit.stay_probability_1, fit.stay_probability_2) > 0.8


def test_the_sample_tables_add_up_and_count_the_significant_anomalies(demo):
    months = demo.sql("from marts.regime_sample_months where country != 'all'")
    total = one_row(demo, "regime_sample_countries", "country", "all")
    assert total.n_observations == months["n_securities"].sum() > 0

    members = demo.sql("from marts.meta_members where family = ?", [FAMILY])
    sorts = wide(demo, f"{FAMILY}:", "gross_return")[members["member_id"]]
    t_stats = sorts.mean() / sorts.sem()
    counts = one_row(demo, "meta_significance_counts", "family", FAMILY)
    assert (t_stats > 2.1).sum() <= counts.n_significant_means <= (t_stats > 1.8).sum()
    assert 0 < counts.n_significant_alphas < counts.n_anomalies <= 140
