"""Each price characteristic against its definition, on whole data and on data full of holes."""

import numpy as np
import pandas as pd
import pytest

from support.price_reference import price_characteristics
from support.rerunning import rerun
from support.stand_ins import MADE_UP_LIBRARY

FAMILIES = ["returns", "trading", "exposures", "daily_risk", "daily_trading", "trend"]
TABLES = [f"characteristics__{family}" for family in FAMILIES]
FITS = ["days_with_factors", "return_distributions", "month_fits", "year_fits", "log_return_fits"]
MODELS = [*FITS, *TABLES]
KEY = ["security_id", "month_index"]
JOINED = TABLES[0] + "".join(f" left join {model} using ({', '.join(KEY)})" for model in TABLES[1:])
SOME_STOCKS = """security_id in (
    select security_id from marts.security_months where is_in_universe
    group by security_id order by count(*) > 130 desc, hash(security_id) limit 8
)"""


def read_values(connection):
    return connection.sql(f"from {JOINED} order by all").df().set_index(KEY)


def sample_points(connection, months_table, n_points):
    return connection.sql(f"""
        select security_id, month_index from {months_table}
        where is_in_universe and {SOME_STOCKS}
        order by hash(security_id, month_index) limit {n_points}
    """).df()


def assert_same(actual, expected):
    for name in expected:
        np.testing.assert_allclose(actual[name], expected[name], 1e-8, 1e-10, err_msg=name)


def assert_match_definitions(connection, days_table, months_table):
    points = sample_points(connection, months_table, 40)
    expected = price_characteristics(connection, points, days_table, months_table)
    actual = read_values(connection).drop(columns="industry_momentum").loc[expected.index]
    assert set(actual) == set(expected)
    assert expected.count().min() > 0, expected.count().idxmin()
    assert_same(actual, expected)


def test_values_match_their_definitions(tiny):
    with tiny.connect() as connection:
        assert_match_definitions(connection, "security_days", "marts.security_months")


def test_values_match_their_definitions_across_missing_days_months_and_fields(tiny):
    kept = f"{SOME_STOCKS} and hash(security_id, month_index, 'gap') % 150 > 0"
    inputs = {
        "input_library_factors": MADE_UP_LIBRARY,
        "security_days": f"""
            select * replace (
                if(hash(security_id, date, 1) % 30 = 0, null, total_return) as total_return,
                case hash(security_id, date, 2) % 30 when 0 then null when 1 then 0 else volume end
                    as volume,
                if(hash(security_id, date, 2) % 30 = 1, 0, dollar_volume) as dollar_volume,
                if(month_index % 2 = 0, close / 1e4, null) as quoted_half_spread
            )
            from {{original}} where {kept} and hash(security_id, date) % 8 > 0""",
        "security_months": f"""
            select * replace (
                if(month_index % 41 = 0, null, shares_outstanding) as shares_outstanding,
                if(month_index % 41 = 0, null, market_cap) as market_cap
            )
            from {{original}} where {kept}""",
        "liquidity_innovations": """
            select * replace (
                if(month_index < 2006 * 12, published_innovation, null) as published_innovation
            )
            from {original}""",
    }
    factors = ["library_factors", "factor_values", "factor_returns", "market_factor_set"]
    with rerun(tiny, inputs, [*factors, "applied_factors", "factor_days", *MODELS]) as connection:
        assert_match_definitions(connection, "security_days", "security_months")


def test_a_later_split_changes_nothing(tiny):
    def split(by):
        factor = f"if(hash(security_id, 'split') % 2 = 0, {by}, 1)"
        rebased = f"close / {factor} as close, volume * {factor} as volume"
        inputs = {
            "security_days": f"select * replace ({rebased}) from {{original}} where {SOME_STOCKS}",
            "security_months": f"""
                select * replace ({rebased}, shares_outstanding * {factor} as shares_outstanding)
                from {{original}} where {SOME_STOCKS}""",
        }
        with rerun(tiny, inputs, MODELS) as connection:
            return read_values(connection)

    assert_same(split(7), split(1))


@pytest.fixture(scope="module")
def universe(tiny):
    frame = tiny.sql("""
        select values.*, month_index, market_cap, sic_code // 100 as industry
        from marts.characteristics as values
        inner join marts.security_months using (security_id, month_end)
    """)
    return frame.set_index(KEY)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("industry_adjusted_momentum", "momentum_12_2"),
        ("industry_adjusted_reversal_1m", "reversal_1m"),
        ("industry_adjusted_reversal_60_13", "reversal_60_13"),
        ("industry_adjusted_market_equity", "market_equity"),
    ],
)
def test_industry_adjustment_takes_off_the_mean_of_three_or_more(universe, name, source):
    peers = universe.groupby(["month_index", "industry"])[source]
    expected = (universe[source] - peers.transform("mean")).where(peers.transform("count") >= 3)
    assert expected.count() > 1000
    np.testing.assert_allclose(universe[name], expected, 1e-9, 1e-8)


def test_industry_signals_are_value_weighted_means(tiny, universe):
    returns = tiny.sql("from marts.security_months").pivot(
        index="month_index", columns="security_id", values="total_return"
    )
    half_years = (1 + returns).rolling(6).apply(np.prod, raw=True).unstack() - 1
    for name, values in {
        "industry_momentum": half_years.reindex(universe.index),
        "industry_price_to_52_week_high": universe.price_to_52_week_high,
    }.items():
        parts = pd.DataFrame(
            {"top": values * universe.market_cap, "base": universe.market_cap.where(values.notna())}
        )
        sums = parts.groupby(["month_index", universe.industry]).transform("sum")
        assert universe[name].count() > 1000
        np.testing.assert_allclose(universe[name], sums.top / sums.base, 1e-9, 1e-11)
