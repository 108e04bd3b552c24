"""The whole warehouse, on the demo market, finds what was planted and little else."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from anomaly_warehouse.simulation import truth
from anomaly_warehouse.simulation.market import simulate_market
from anomaly_warehouse.simulation.premia import INDEPENDENT, PREMIA, score
from anomaly_warehouse.simulation.timeline import SIZES


def planted(kind):
    return [premium.characteristic for premium in PREMIA if premium.kind == kind]


def standard_errors_from_zero(values):
    return stats.ttest_1samp(values, 0).statistic


@pytest.fixture(scope="module")
def spreads(demo):
    """Equal-weighted decile spreads, beside the truth where there is one."""
    returns = demo.sql("""
        select split_part(strategy_id, ':', 3) as characteristic, month_end, gross_return
        from sort_returns
        where strategy_id like 'sort:decile_ew:%' and gross_return is not null
    """)
    tables = truth.market_tables(simulate_market(SIZES["demo"], seed=0))
    for table in tables.values():
        returns = returns.merge(table, how="left")
    return returns.set_index("characteristic").sort_index()


@pytest.mark.parametrize("name", planted("constant") + planted("decaying") + planted("switching"))
def test_a_planted_premium_is_earned_at_its_planted_size(spreads, name):
    months = spreads.loc[name]
    for expected, state in months.groupby("expected_spread"):
        assert abs(standard_errors_from_zero(state["gross_return"] - expected)) < 3
    paying = months[months["expected_spread"] == months["expected_spread"].max()]
    assert standard_errors_from_zero(paying["gross_return"]) > 3


@pytest.mark.parametrize("name", planted("decaying"))
def test_a_premium_decays_after_the_publication_date_in_the_catalogue(demo, spreads, name):
    catalog = demo.sql("select * from marts.characteristic_catalog").set_index("characteristic")
    months = spreads.loc[name]
    is_published = months["month_end"] > catalog.at[name, "published_on"]
    assert is_published.equals(months["expected_spread"] < 0.01)
    before, after = months.groupby(is_published)["gross_return"].mean()
    assert after < 0.6 * before


def test_pay_for_factor_risk_shows_once_the_other_premia_are_held_fixed(demo, spreads):
    stocks = demo.sql(f"""
        select
            last_day(month_end + 1) as earned_in,
            next_return,
            {", ".join(premium.characteristic for premium in PREMIA)}
        from marts.characteristics inner join formations using (security_id, month_end)
        where next_return is not null
    """)

    def slopes(month):
        scores = [score(premium, month[premium.characteristic].to_numpy()) for premium in PREMIA]
        fit = np.linalg.lstsq(np.column_stack([*scores, np.ones(len(month))]), month["next_return"])
        return pd.Series(fit[0][:-1], [premium.characteristic for premium in PREMIA])

    [name] = planted("factor_risk")
    months = spreads.loc[name].join(stocks.groupby("earned_in").apply(slopes), on="month_end")
    fit = stats.linregress(months["factor_shock"], months[name])
    assert fit.slope == pytest.approx(1, abs=0.15)
    assert abs(fit.intercept - months["expected_spread"].mean()) < 3 * fit.intercept_stderr
    assert fit.intercept > 3 * fit.intercept_stderr


def test_the_nonlinear_premium_pays_both_tails(demo):
    deciles = demo.sql("""
        select month_end, portfolio, gross_return from marts.portfolio_returns
        where characteristic = 'debt_to_capital' and sort_spec = 'decile_ew'
    """).pivot(index="month_end", columns="portfolio", values="gross_return")
    tails_less_middle = (deciles[1] + deciles[10] - deciles[5] - deciles[6]).dropna() / 2
    assert standard_errors_from_zero(tails_less_middle) > 3
    assert abs(standard_errors_from_zero(tails_less_middle - 0.008)) < 3


def test_unplanted_premia_are_found_at_about_the_nominal_rate(spreads):
    nulls = spreads.loc[list(INDEPENDENT)]
    # Eleven full-sample tests say little, so each is repeated on blocks of two years.
    blocks = nulls.groupby(["characteristic", nulls["month_end"].dt.year // 2])["gross_return"]
    p_values = np.array([stats.ttest_1samp(x, 0).pvalue for _, x in blocks if len(x) >= 12])
    assert len(p_values) > 120
    assert stats.binomtest((p_values < 0.05).sum(), len(p_values), 0.05).pvalue > 0.01
    overall = nulls.groupby("characteristic")["gross_return"].agg(standard_errors_from_zero)
    assert stats.chi2.sf((overall**2).sum(), len(overall)) > 0.01


def test_the_main_cost_model_tracks_true_spreads_in_each_size_fifth(demo):
    [path] = (demo.folder / "cache" / "demo_market").glob("*/truth/half_spreads.parquet")
    months = demo.sql(
        """
        select
            ntile(5) over (partition by month_end order by market_cap) as fifth,
            months.half_spread as estimated,
            known.half_spread as true
        from marts.security_months as months
        inner join read_parquet(?) as known using (ticker, month_end)
        where is_in_universe
        """,
        [str(path)],
    )
    means = months.groupby("fifth").mean()
    # The higher of two estimators, and peers in place of a failed one, both err on the safe side.
    assert (means["estimated"] / means["true"]).between(0.9, 1.35).all()
