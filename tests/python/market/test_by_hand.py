"""The compiled models on a few typed rows: gaps, constants and holidays."""

import numpy as np
import pytest

from support.rerunning import rerun

JANUARY = 2001 * 12


def typed(rows):
    """A model with these rows alone. Its other columns are null."""
    return f"(from {{original}} limit 0) union all by name ({rows})"


def column(tiny, inputs, models, name):
    inputs = {model: typed(rows) for model, rows in inputs.items()}
    with rerun(tiny, inputs, models) as connection:
        query = f"select {name} from {models[-1]} order by security_id, month_index"
        return [value for (value,) in connection.sql(query).fetchall()]


def test_momentum_skips_the_latest_month_and_never_bridges_a_gap(tiny):
    months = """
        select 'a' as security_id, * from (values
            (1, 0.5), (2, -0.5), (3, 0), (4, 0), (5, 1), (6, 9), (8, 0)
        ) as rows (month_index, total_return)
    """
    values = column(tiny, {"security_months": months}, ["characteristics__returns"], "momentum_6_2")
    assert values == [None] * 5 + [1.5 * 0.5 * 2 - 1, None]


def test_dividend_yield_ignores_rounding_and_needs_no_market_cap(tiny):
    months = """
        select
            security_id, month_index, 50 as close, 0 as price_return,
            if(month_index % 3 = 0, payout, 0.0001) as total_return
        from range(13) as months (month_index),
            (values ('none', 0), ('payer', 0.01)) as stocks (security_id, payout)
    """
    values = column(
        tiny, {"security_months": months}, ["characteristics__trading"], "dividend_yield"
    )
    assert values[12::13] == [0, pytest.approx(0.04)]


@pytest.mark.parametrize(
    ("stock", "market", "lagged_market", "expected"),
    [
        ("2 * mkt_rf + mkt_rf_1", "sin(day) / 100", "cos(day) / 100", pytest.approx(3)),
        ("day / 100", "0.02", "cos(day) / 100", None),
        ("day / 100", "sin(day) / 100", "0.3 * mkt_rf + 0.01", None),
        ("-0.0001", "sin(day) / 100", "cos(day) / 100", 0),
        ("if(day < 14, mkt_rf, null)", "sin(day) / 100", "cos(day) / 100", None),
    ],
    ids=["exact", "constant regressor", "collinear", "price stands still", "14 days"],
)
def test_a_regression_is_null_unless_it_has_one_answer(
    tiny, stock, market, lagged_market, expected
):
    inputs = {
        "security_months": "select 'a' as security_id, 1 as month_index",
        "days_with_factors": f"""
            select
                'a' as security_id, 1 as month_index, {market} as mkt_rf,
                {lagged_market} as mkt_rf_1, {stock} as excess_return
            from range(20) as days (day)""",
    }
    assert column(tiny, inputs, ["month_fits"], "same_day_beta + day_before_beta") == [expected]


def test_a_price_that_stands_still_has_no_skewness_and_exactly_no_residual_risk(tiny):
    inputs = {
        "security_months": "select 'a' as security_id, 1 as month_index",
        "days_with_factors": """
            select
                'a' as security_id, 1 as month_index, sin(day) / 90 as mkt_rf, cos(day) / 90 as smb,
                sin(3 * day) / 90 as hml, 0e0 as total_return, -0.00013e0 as excess_return
            from range(20) as days (day)""",
    }
    models = ["return_distributions", "month_fits", "characteristics__daily_risk"]
    names = "[idiosyncratic_volatility_ff3_1m, idiosyncratic_skewness, total_skewness]"
    assert column(tiny, inputs, models, names) == [[0, None, None]]


def test_expected_shortfall_counts_flat_days_and_is_null_if_it_reaches_a_gain(tiny):
    days = """
        select
            security_id, day // 20 as month_index,
            case day when 0 then -0.06 when 99 then -0.03 else usual end as total_return
        from range(120) as days (day),
            (values ('flat', 0e0), ('rising', 0.01)) as stocks (security_id, usual)
    """
    models = ["return_distributions", "characteristics__daily_risk"]
    values = column(tiny, {"days_with_factors": days}, models, "expected_shortfall")
    assert values == [None] * 5 + [pytest.approx(0.09 / 6)] + [None] * 6


def test_the_last_week_follows_each_countrys_holidays(tiny):
    stocks = """(values ('abroad', 'JP', 30), ('halted', 'US', 30), ('whole', 'US', 0))
        as stocks (security_id, country, day_off)"""
    inputs = {
        "security_months": f"""
            select security_id, country, {JANUARY} as month_index, date '2001-01-31' as month_end
            from {stocks}""",
        "security_days": f"""
            select
                security_id, {JANUARY} as month_index, make_date(2001, 1, day) as date,
                day / 100 as total_return
            from {stocks}, unnest([23, 24, 25, 26, 29, 30, 31]) as days (day)
            where day != day_off""",
    }
    abroad, halted, whole = column(tiny, inputs, ["characteristics__trend"], "reversal_1w")
    assert abroad == pytest.approx(np.prod([1.24, 1.25, 1.26, 1.29, 1.31]) - 1)
    assert halted is None
    assert whole == pytest.approx(np.prod([1.25, 1.26, 1.29, 1.30, 1.31]) - 1)
