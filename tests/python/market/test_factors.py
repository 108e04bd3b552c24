"""The universe's factors against a plain pandas version, and the choice between factor sets."""

import numpy as np
import pandas as pd
import pytest

from support.price_reference import ols
from support.rerunning import rerun
from support.stand_ins import MADE_UP_LIBRARY

FROM_LIBRARY = [
    "library_factors",
    "universe_factors",
    "factor_values",
    "factor_returns",
    "daily_factors",
    "factor_comparison",
    "market_factor_set",
    "applied_factors",
    "coverage__factors",
]
FROM_PANEL = ["factor_holdings", *FROM_LIBRARY]


def two_by_three(stocks, signal):
    """Each stock's portfolio, such as 'small_high'."""
    stocks = stocks.assign(signal=signal).dropna(subset="company_market_cap")
    nyse = stocks[stocks.exchange == "NYSE"]
    base = nyse if nyse.signal.count() >= 20 else stocks
    ranked = stocks.dropna(subset="signal")
    if len(ranked) < 30:
        return pd.Series(dtype=object)
    edges = [-np.inf, *base.signal.quantile([0.3, 0.7]), np.inf]
    level = pd.cut(ranked.signal, edges, labels=["low", "middle", "high"]).astype(str)
    size = ranked.company_market_cap > base.company_market_cap.median()
    return size.map({True: "big_", False: "small_"}) + level


def spreads(portfolios, weights, returns):
    """Small minus big, and high minus low."""
    r = (weights * returns).groupby(portfolios).sum() / weights.groupby(portfolios).sum()
    if len(r) < 6:
        return np.nan, np.nan
    return (
        r.filter(like="small").mean() - r.filter(like="big").mean(),
        r.filter(like="high").mean() - r.filter(like="low").mean(),
    )


class Market:
    def __init__(self, warehouse):
        months = warehouse.sql("from marts.security_months")
        self.stocks = {
            t: rows.set_index("security_id")
            for t, rows in months[months.is_in_universe].groupby("month_index")
        }
        wide = months.pivot(index="month_index", columns="security_id")
        self.returns, self.caps = wide.total_return, wide.company_market_cap
        self.statements = warehouse.sql("from annual_statements order by period_end, available_on")
        self.late = warehouse.sql("from formations where late_payoff != 0")

    def sorts(self, t):
        year = (t - 5) // 12
        june = self.stocks[year * 12 + 5]
        filed = self.statements.query(
            f"period_end.dt.year == {year - 1} and available_on <= '{year}-06-30'"
        )
        books = filed.drop_duplicates("company_id", keep="last").set_index("company_id")
        books = books.reindex(june.statement_company_id).set_axis(june.index)
        equity = books.book_equity.where(books.book_equity > 0)
        costs = books[["cost_of_goods", "overhead", "interest_expense"]].sum(axis=1, min_count=1)
        momentum = (1 + self.returns.loc[t - 11 : t - 1]).prod(skipna=False) - 1
        return {
            "value": two_by_three(june, equity / self.caps.loc[year * 12 - 1]),
            "profit": two_by_three(june, (books.sales - costs) / equity),
            "growth": two_by_three(june, books.total_assets / books.prior_total_assets - 1),
            "momentum": two_by_three(self.stocks[t], momentum),
        }

    def factors(self, t, weights, returns):
        legs = {name: spreads(labels, weights, returns) for name, labels in self.sorts(t).items()}
        return {
            "market": (weights * returns).sum() / weights.sum(),
            "smb3": legs["value"][0],
            "smb5": np.mean([legs[name][0] for name in ("value", "profit", "growth")]),
            "hml": legs["value"][1],
            "rmw": legs["profit"][1],
            "cma": -legs["growth"][1],
            "umd": legs["momentum"][1],
        }


@pytest.fixture(scope="module")
def market(tiny):
    return Market(tiny)


def test_monthly_factors_match_pandas(tiny, market):
    ours = tiny.sql("""
        select
            year(date) * 12 + month(date) - 2 as formed, mkt_rf + rf as market, five.smb as smb5,
            three.smb as smb3, five.hml, five.rmw, five.cma, five.umd
        from (select *, month_end as date from marts.factor_returns) as five
        inner join marts.factor_returns as three using (factor_set, month_end, mkt_rf, rf)
        where factor_set = 'universe' and five.factor_model = 'ff5_umd'
            and three.factor_model = 'ff3'
        order by formed
    """).set_index("formed")
    assert len(ours) > 120
    for t in ours.index.difference(market.late.late_payoff_month_index - 1)[::13]:
        weights = market.stocks[t].market_cap.dropna()
        returns = market.returns.loc[t + 1, weights.index].fillna(0)
        assert ours.loc[t].to_dict() == pytest.approx(
            market.factors(t, weights, returns), abs=1e-12
        )


def test_daily_factors_match_pandas(tiny, market):
    t = 2005 * 12 + 5
    days = tiny.sql(f"from security_days where month_index = {t + 1}").set_index("security_id")
    ours = tiny.sql("from marts.daily_factors where factor_set = 'universe'").set_index("date")
    formed = market.stocks[t]
    for date, day in list(days.groupby("date"))[::10]:
        weights = (formed.market_cap / formed.close * day.close / (1 + day.total_return)).dropna()
        expected = market.factors(t, weights, day.total_return[weights.index])
        actual = ours.loc[date]
        assert [actual.mkt_rf + actual.rf, actual.smb, actual.hml] == pytest.approx(
            [expected["market"], expected["smb3"], expected["hml"]], abs=1e-12
        )


def test_a_late_exit_payoff_is_borne_at_the_last_weight(tiny):
    holdings = """
        select
            *, 24000 as month_index, 1e0 as close, null::int as value, null::int as profitability,
            null::int as investment, null::int as momentum
        from (values ('a', 30e0, 0e0, -0.5e0, 24002), ('b', 70, 0.1, null, null))
            as rows (security_id, weight, next_return, late_payoff, late_payoff_month_index)
        union all by name select 'b' as security_id, 24001 as month_index, 77 as weight,
            0.2 as next_return
    """
    with rerun(tiny, {"factor_holdings": holdings}, ["universe_factors"]) as connection:
        returns = connection.sql("""
            select sum(value) from universe_factors where frequency = 'monthly'
            group by date order by date
        """).fetchall()
    assert np.ravel(returns) == pytest.approx([0.07, 0.2 - 0.3 * 0.5])


def test_built_liquidity_matches_statsmodels(tiny):
    days = tiny.sql("""
        select security_id, month_index, date, total_return as r, dollar_volume, mkt_rf + rf as rm
        from (select distinct security_id, month_index from security_days)
        inner join factor_days using (month_index)
        left join security_days using (security_id, month_index, date)
        where month_index < 1998 * 12 + 6 order by all
    """)
    eligible = (
        tiny.sql("""
        select security_id, month_index + 1 as t, market_cap from marts.security_months
        where is_in_universe and exchange in ('NYSE', 'AMEX') and traded_price between 5 and 1000
    """)
        .set_index(["security_id", "t"])["market_cap"]
        .dropna()
    )
    gammas = {}
    for key, month in days.groupby(["security_id", "month_index"]):
        r, relative = month.r.to_numpy(), (month.r - month.rm).to_numpy()
        flow = np.sign(relative) * month.dollar_volume.to_numpy()
        rows = np.column_stack([np.ones(len(r) - 1), r[:-1], flow[:-1], relative[1:]])
        rows = rows[np.isfinite(rows).all(axis=1)]
        if key in eligible.index and len(rows) > 15:
            gammas[key] = np.linalg.lstsq(rows[:, :3], rows[:, 3])[0][2]
    gamma = pd.Series(gammas).unstack(0)
    size = eligible.unstack(0).reindex_like(gamma).where(gamma.notna()).sum(axis=1)
    growth = size / size.iloc[0]
    change, level = growth * gamma.diff().mean(axis=1), growth * gamma.mean(axis=1)
    series = pd.DataFrame({"change": change, "last": change.shift(), "level": level.shift()})
    fits = {t: ols(series.loc[:t], "change", ["last", "level"], 12) for t in series.index}
    expected = pd.Series({t: fit.resid[t] / 100 if fit else np.nan for t, fit in fits.items()})
    ours = tiny.sql("from liquidity_innovations").set_index("month_index").built_innovation
    assert expected.count() > 12
    np.testing.assert_allclose(ours[expected.index], expected, rtol=1e-7)


def outcome(tiny, inputs, models=FROM_LIBRARY):
    """The chosen set, the factors that characteristics get, both sets' models, and coverage."""
    with rerun(tiny, inputs, models) as connection:
        return (
            connection.sql("select factor_set from market_factor_set").fetchall()[0][0],
            connection.sql("from applied_factors where year(date) > 1996 order by date").df(),
            connection.sql("from factor_returns").df(),
            connection.sql("from coverage__factors").df().set_index("item"),
        )


def test_each_french_model_reads_its_own_file_with_the_three_factor_market(tiny):
    library = """
        select *, 'monthly' as frequency, date '2000-01-31' as date from (values
            ('ff3', 'mkt_rf', 1e0), ('ff3', 'smb', 2), ('ff3', 'hml', 3), ('ff3', 'rf', 4),
            ('ff5', 'mkt_rf', 5), ('ff5', 'smb', 6), ('ff5', 'hml', 7), ('ff5', 'rmw', 8),
            ('ff5', 'cma', 9), ('ff5', 'rf', 10), ('umd', 'umd', 11)
        ) as rows (factor_model, factor, value)
    """
    _, _, returns, _ = outcome(tiny, {"input_library_factors": library})
    french = returns.query("factor_set == 'french'").set_index("factor_model").iloc[:, 2:]
    assert french.fillna(0).T.to_dict("list") == {
        "capm": [1, 0, 0, 0, 0, 0, 4],
        "ff3": [1, 2, 3, 0, 0, 0, 4],
        "ff5": [1, 6, 7, 8, 9, 0, 4],
        "ff5_umd": [1, 6, 7, 8, 9, 11, 4],
    }


def test_without_french_files_the_universe_applies_at_a_zero_rate(tiny):
    chosen, applied, _, coverage = outcome(
        tiny, {"input_library_factors": "from {original} limit 0"}
    )
    assert chosen == "universe"
    assert set(applied.rf) == {0}
    assert "zero" in coverage.detail["risk-free rate"]


def test_the_universe_fills_in_for_daily_files_and_after_the_files_end(tiny):
    library = f"{MADE_UP_LIBRARY} where frequency = 'monthly' and year(date) <= 2005"
    chosen, applied, returns, _ = outcome(tiny, {"input_library_factors": library})
    monthly, daily = (applied[applied.frequency == name] for name in ("monthly", "daily"))
    last_rate = monthly.rf[monthly.date == "2005-12-31"].item()
    assert chosen == "french"
    assert ((monthly.factor_set == "french") == (monthly.date.dt.year <= 2005)).all()
    assert set(daily.factor_set) == {"universe"}
    assert set(monthly.rf[monthly.date.dt.year > 2005]) == {last_rate}
    assert set(daily.rf[daily.date.dt.year > 2005]) == {last_rate / 21}
    assert returns.query("factor_set == 'french'").month_end.max().year == 2005


@pytest.mark.parametrize(
    ("country", "direction", "expected"),
    [
        ("'VN'", 1, "universe"),
        ("'US'", -1, "french"),
        ("null", 1, "french"),
        ("null", -1, "universe"),
    ],
)
def test_french_factors_apply_to_us_stocks_only(tiny, country, direction, expected):
    inputs = {
        "security_months": f"select * replace ({country}::varchar as country) from {{original}}",
        "input_library_factors": f"select * replace ({direction} * value as value) "
        f"from ({MADE_UP_LIBRARY})",
    }
    assert outcome(tiny, inputs)[0] == expected


def test_without_market_caps_only_an_equal_weighted_market_is_built(tiny):
    blank = "null::double as market_cap"
    inputs = {
        "security_months": f"""
            select * replace ({blank}, null::double as company_market_cap) from {{original}}""",
        "formations": f"select * replace ({blank}, 0 as late_payoff) from {{original}}",
    }
    _, _, returns, coverage = outcome(tiny, inputs, FROM_PANEL)
    ours = returns.query("factor_set == 'universe'").sort_values("month_end")
    expected = tiny.sql("from formations").groupby("month_index").next_return.mean().dropna()
    assert set(ours.factor_model) == {"capm"}
    np.testing.assert_allclose(ours.mkt_rf + ours.rf, expected, atol=1e-12)
    assert not coverage.is_available["value-weighted universe market"]
    assert "market caps" in coverage.detail["universe ff3"]
