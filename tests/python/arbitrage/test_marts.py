"""The study's marts on the simulated and the real market."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from anomaly_warehouse.questions import plain_sql
from support.building import PROJECT

FRICTIONLESS = "strategy_id = 'arbitrage:frictionless'"


def test_the_demo_markets_premia_are_earned_with_little_beta(demo):
    rows = demo.sql("""
        from marts.arbitrage_performance
        where role != 'comparison' and basis = 'gross' and period = 'full'
    """)
    assert len(rows) == 5
    assert (rows["capm_alpha_t_stat"] > 3).all()
    assert (rows["capm_beta"].abs() < 0.2).all()


def test_targets_are_neutral_and_capped_and_have_their_volatility_in_sample(demo):
    books = demo.sql("""
        with windows as (
            select strategy_id, w.month_end, m.month_end as earned_on,
                sum(target_weight) as net, sum(abs(target_weight)) as gross,
                sum(target_weight * total_return) as earned
            from marts.arbitrage_weights as w join marts.security_months as m
                on w.security_id = m.security_id
                and datediff('month', m.month_end, w.month_end) between 0 and 11
            where month(w.month_end) = 6 group by all
        )
        select strategy_id, month_end, any_value(net) as net, any_value(gross) as gross,
            stddev_samp(earned) * sqrt(12) as volatility,
            any_value(volatility_target) as target, coalesce(any_value(gross_cap), 1e9) as cap
        from windows join marts.arbitrage_performance using (strategy_id)
        where basis = 'gross' and period = 'full' group by all
    """)
    assert books["strategy_id"].nunique() == 5 and books["net"].abs().max() < 1e-9
    use = np.maximum(books["volatility"] / books["target"], books["gross"] / books["cap"])
    np.testing.assert_allclose(use, 1)


def test_the_tables_agree_with_statsmodels_and_with_the_shared_marts(real):
    months = real.sql(f"""
        select net_return, gross_return, turnover, mkt_rf, smb, hml, rmw, cma, umd
        from marts.arbitrage_paths join marts.factor_returns using (month_end)
        where {FRICTIONLESS} and factor_set = 'french' and factor_model = 'ff5_umd'
            and year(month_end) > 2018 order by month_end
    """)
    where = f"where {FRICTIONLESS} and basis = 'net' and period = 'after_2018'"
    row = real.sql(f"from marts.arbitrage_performance {where}").iloc[0]
    terms = real.sql(f"from marts.arbitrage_regressions {where} and factor_model = 'ff5_umd'")
    fit = sm.OLS(months["net_return"], months.loc[:, "mkt_rf":].assign(alpha=1)).fit(
        cov_type="HAC", cov_kwds={"maxlags": terms["newey_west_lags"].iloc[0]}
    )
    assert len(terms) == 7
    np.testing.assert_allclose(terms["estimate"], fit.params[terms["term"]])
    np.testing.assert_allclose(terms["t_stat"], fit.tvalues[terms["term"]])
    stars = [
        "*" * sum(p < level for level in (0.1, 0.05, 0.01)) for p in fit.pvalues[terms["term"]]
    ]
    assert list(terms["stars"].fillna("")) == stars
    assert row["ff5_umd_beta"] == pytest.approx(fit.params["mkt_rf"])
    at_break_even = months["gross_return"] - row["break_even_cost"] * months["turnover"]
    assert at_break_even.mean() == pytest.approx(0, abs=1e-12)
    both = real.sql("""
        select ours.sharpe, shared.sharpe as shared from marts.arbitrage_performance as ours
        join marts.strategy_performance as shared using (strategy_id, basis, period)
    """)
    assert len(both) == 10
    np.testing.assert_allclose(both["sharpe"], both["shared"])


def test_prices_alone_give_every_family_on_the_features_that_exist(real):
    used = real.sql("""
        select count(distinct characteristic) as n, count(accounting_items) as n_accounting
        from marts.arbitrage_features join marts.characteristic_catalog using (characteristic)
    """).iloc[0]
    assert used["n"] >= 10 and used["n_accounting"] == 0
    assert real.sql("from marts.arbitrage_levers where is_selected")["family"].nunique() == 3
    assert list(real.sql("from marts.arbitrage_eigenvectors")["n_eigenvectors"]) == [*range(1, 11)]


def test_the_target_book_is_the_last_months_weights_and_its_closings(tiny):
    book = tiny.sql("from marts.arbitrage_target_book")
    weights = tiny.sql("from marts.arbitrage_weights where month_end = '2013-12-31'")
    joined = book.merge(weights, how="outer", indicator=True)
    closed = joined.query("_merge == 'left_only'")
    assert len(joined) == len(book) == len(weights) + len(closed) and len(weights) > 100
    assert (closed["trade"] == -closed["drifted_weight"]).all()
    assert book[["ticker", "half_spread"]].notna().all(axis=None)


def test_a_bad_month_is_traced_to_holdings_that_add_up_and_to_earlier_filings(demo):
    def trace(**settings):
        return demo.sql(plain_sql(PROJECT / "analyses" / "trace_a_bad_month.sql", settings))

    paths = demo.sql(f"from marts.arbitrage_paths where {FRICTIONLESS}").set_index("month_end")
    worst = trace()
    assert set(worst["month_end"]) == {paths["gross_return"].idxmin()}
    assert (worst["fiscal_year_end"] < worst["filed_on"]).all()
    assert (worst["filed_on"] < worst["formed_on"]).all()
    # For each side, a month with an assumed loss booked on time, and one with a loss booked late.
    exits = demo.sql(f"""
        select min(e.month_end) as month_end
        from marts.security_exits as e join marts.arbitrage_weights as w
            on e.security_id = w.security_id and e.last_formation_on = w.month_end
        where {FRICTIONLESS} and is_assumed and payoff < 0
        group by executed_weight > 0, e.month_end > last_day(w.month_end + 1)
    """)
    assert len(exits) == 4
    for rows in (worst, *(trace(month=f"{day:%Y-%m}") for day in exits["month_end"])):
        month = pd.Timestamp(rows["month_end"].iloc[0])
        assert rows["contribution"].sum() == pytest.approx(paths.at[month, "gross_return"])
