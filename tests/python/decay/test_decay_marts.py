import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from support.rerunning import rerun

DECAYING = ["cash_to_assets", "employee_growth", "share_issuance_12m"]


def sharpe(returns):
    return returns.mean() / returns.std() * 12**0.5


def test_osap_matches_an_independent_version(real):
    summary = real.sql("from marts.decay_summary where family = 'osap' order by is_hedged")
    assert summary.n_with_ratio.tolist() == [197, 184]
    assert summary.median_discount_ratio.round(3).tolist() == [0.370, 0.477]
    assert round(summary.mean_return_decline[0], 2) == 0.57
    momentum = real.sql("""
        select in_sample_sharpe, post_publication_sharpe from marts.strategy_decay
        where strategy_id = 'osap:Mom12m' order by is_hedged
    """)
    np.testing.assert_allclose(momentum, [[0.8788, 0.3327], [0.8578, 0.5202]], atol=5e-5)


def test_a_region_without_its_market_is_raw_only_and_compared_with_the_us_sample(real, shared_data):
    hedged = real.sql("""
        select distinct null_reason from marts.strategy_decay
        where is_hedged and family = 'jkp:world_ex_us:vw_cap'
    """)
    assert hedged.null_reason.tolist() == ["no market return to hedge with"]
    row = real.sql("""
        from marts.decay_pool_sharpes inner join marts.strategy_decay using (strategy_id, is_hedged)
        where strategy_id = 'jkp:ret_12_1' and pool = 'world_ex_us' and is_headline
    """).iloc[0]
    world = pd.read_parquet(shared_data / "jkp" / "WxUS_factors_SAS.parquet")
    expected = sharpe(world.ret[world.name == "ret_12_1"]) / row.in_sample_sharpe
    assert row.discount_ratio == pytest.approx(expected)
    assert np.isnan(row.simple_discount_ratio)


def test_planted_decay_is_recovered_and_a_constant_premium_keeps_its_sharpe_ratio(demo):
    rows = demo.sql("from marts.strategy_decay where family = 'sort:decile_ew' and not is_hedged")
    rows = rows.set_index("name")
    # Planted: 1.6% a month falls to 0.4%. The mean of three ratios has a standard error near 0.08.
    assert rows.discount_ratio[DECAYING].mean() == pytest.approx(0.25, abs=0.16)
    constant = rows.loc["gross_profit_to_assets"]
    error = (12 / constant.n_post_publication_months + 12 / constant.n_in_sample_months) ** 0.5
    assert constant.discount_ratio == pytest.approx(1, abs=2 * error / constant.in_sample_sharpe)
    assert constant.discount_ratio > 2 * rows.discount_ratio[DECAYING].max()


@pytest.mark.parametrize("kept", [1.0, 0.4])
def test_the_median_ratio_is_the_share_of_a_premium_that_was_planted_to_last(tiny, kept):
    # Uniform noise with a Sharpe ratio of 1.2, over 1900 to 2099.
    returns = f"""
        select strategy_id, month_end,
            if(month_end > published_on, {kept}, 1) * 0.01
                + hash(strategy_id || month_end) % 1001 / 1e4 - 0.05 as gross_return
        from decay_strategies, (
            select last_day(date '1900-01-01' + to_months(range::int)) as month_end from range(2400)
        )
        where family = 'sort:decile_ew'
    """
    models = ["decay_months", "decay_samples", "strategy_decay"]
    with rerun(tiny, {"base_returns": returns}, models) as connection:
        ratios = connection.sql("from temp.strategy_decay where not is_hedged").df().discount_ratio
    assert ratios.count() > 100
    assert ratios.median() == pytest.approx(kept, abs=0.06)


def test_a_published_market_is_hidden_after_the_horizon(tiny):
    inputs = {
        "horizon": "select date '2010-06-15' as last_date, date '2010-05-31' as last_month_end",
        "stg_jkp__markets": """
            select 'jkp:jpn:vw' as market, unnest([0.01, 0.02]) as excess_return,
                unnest([date '2010-05-31', date '2010-06-30']) as month_end
        """,
    }
    with rerun(tiny, inputs, ["input_published_markets", "decay_markets"]) as connection:
        found = connection.sql("from temp.decay_markets where market = 'jkp:jpn:vw'").df()
    assert found.excess_return.tolist() == [0.01]


def test_stored_holdings_give_the_returns_of_the_sorts(demo):
    rows = demo.sql("""
        select pools.sharpe, pools.n_months,
            if(period = 'in_sample', in_sample_sharpe, post_publication_sharpe) as expected,
            if(period = 'in_sample', n_in_sample_months, n_post_publication_months) as n_expected
        from marts.decay_pool_sharpes as pools
        inner join marts.strategy_decay using (strategy_id, is_hedged)
        where pool = 'universe' and period != 'full'
    """)
    assert len(rows) > 100
    np.testing.assert_allclose(rows.sharpe, rows.expected, atol=1e-9)
    assert rows.n_months.tolist() == rows.n_expected.tolist()


def test_a_pool_is_sorted_on_its_own_members_and_scaled_by_the_root_of_n(demo):
    stocks = demo.sql("""
        select month_index, cash_to_assets as value, next_return, pool is not null as is_member
        from formations inner join marts.characteristics using (security_id, month_end)
        left join (from pool_members where pool = 'larger_half') using (security_id, month_index)
        where value is not null and next_return is not null
    """)
    sort = demo.sql("from decay_sorts where characteristic = 'cash_to_assets'").iloc[0]
    members = stocks[stocks.is_member]
    months = members.groupby("month_index")
    low, high = (
        months.value.transform("quantile", share + 1e-14)
        for share in (sort.leg_quantile, 1 - sort.leg_quantile)
    )
    top, bottom = (
        members[is_held].groupby("month_index").next_return.mean()
        for is_held in (members.value > high, members.value <= low)
    )
    n_home = stocks[stocks.month_index < sort.last_in_sample].groupby("month_index").size().mean()
    row = demo.sql(
        "from marts.decay_pool_sharpes where strategy_id = ? and pool = 'larger_half'"
        " and period = 'full' and not is_hedged",
        [sort.strategy_id],
    ).iloc[0]
    # The study also books the few exits whose payoff comes a month late.
    assert row.sharpe == pytest.approx(sharpe(sort.sign * (top - bottom)), abs=0.01)
    assert row.adjusted_sharpe == pytest.approx(row.sharpe * (n_home / months.size().mean()) ** 0.5)


def test_a_pool_that_is_the_whole_universe_is_left_out_with_that_reason(demo):
    detail = demo.sql("select detail from coverage__decay where item = 'pool liquid_1000'")
    assert detail.detail.tolist() == ["Left out: it is the whole universe."]
    assert demo.sql("from marts.decay_pools where pool = 'liquid_1000'").empty


def test_table_8_regresses_on_the_means_of_standardised_predictors(demo):
    rows = demo.sql("""
        from marts.decay_predictors
        where family = 'sort:paper_ew' and not is_hedged and is_replicated
    """)
    arbitrage = rows.loc[:, "log_holding_period":"liquidity"].astype(float)
    overfitting = rows.loc[:, "low_t_stat":"top_contributions_loss"].astype(float)
    assert (arbitrage.shape[1], overfitting.shape[1]) == (4, 8)
    x = pd.DataFrame({"years_since_1990": rows.publication_year - 1990, "constant": 1.0})
    for name, values in (("arbitrage", arbitrage), ("overfitting", overfitting)):
        standardised = (values - values.mean()) / values.std()
        x[f"{name}_vulnerability"] = standardised.mean(axis=1, skipna=False)
    fit = sm.OLS(rows.discount_ratio, x, missing="drop").fit()
    found = demo.sql("""
        from marts.decay_regressions
        where family = 'sort:paper_ew' and not is_hedged and exhibit = 'table_8' and regression = 5
    """).set_index("term")
    np.testing.assert_allclose(found.t_stat[x.columns], fit.tvalues)


def test_the_average_pnl_is_flat_up_to_publication_and_falls_after_it(real):
    rows = real.sql("from marts.decay_event_returns where family = 'osap' and is_hedged")
    rows = rows.set_index("months_since_publication")
    assert rows.cumulative_detrended_return[0] == pytest.approx(0, abs=0.005)
    assert rows.cumulative_detrended_return[96] < -0.1 < 0 < rows.mean_return.loc[1:].mean()


def test_every_base_strategy_has_a_forecast_inside_its_interval_or_a_reason(tiny):
    rows = tiny.sql("from base_strategies left join marts.decay_forecasts using (strategy_id)")
    assert (rows.expected_sharpe.notna() != rows.null_reason.notna()).all()
    known = rows.dropna(subset="expected_sharpe")
    assert len(known) > len(rows) / 2
    assert known.expected_sharpe.between(known.lower_sharpe, known.upper_sharpe).all()
