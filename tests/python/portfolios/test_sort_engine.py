"""The sorting macros on hand-typed and random stock-months, in a database of their own."""

import json

import duckdb
import numpy as np
import pandas as pd
import pytest

from support import plain_sorts
from support.building import render

SPECS = {
    "deciles": {"n_portfolios": 10},
    "halves": {"n_portfolios": 2},
    "nyse_value": {"n_portfolios": 5, "weighting": "value", "breakpoints": "nyse"},
    "screened_equal": {"tail_share": 0.3, "min_price": 5, "min_market_cap": 20},
    "screened_value": {
        "tail_share": 0.3, "min_price": 5, "min_market_cap": 20, "weighting": "value",
    },
    "capped": {"n_portfolios": 3, "weighting": "capped_value"},
    "pooled": {"n_portfolios": 3, "pool": "it's"},
    "independent": {
        "tail_share": 0.3, "size_groups": 2, "breakpoints": "nyse", "weighting": "value",
    },
    "conditional": {"n_portfolios": 3, "size_groups": 3, "size_sort": "conditional"},
    "quarterly": {"n_portfolios": 5, "holding_months": 3, "min_price": 5},
    "banded": {"n_portfolios": 10, "hold_share": 0.3},
    "all_at_once": {
        "n_portfolios": 5, "hold_share": 0.4, "holding_months": 2, "size_groups": 2,
        "weighting": "value",
    },
    "dearer": {"n_portfolios": 3, "cost_model": "upper"},
}  # fmt: skip
SIGNALS = [
    {"name": "plain", "column": "value"},
    {"name": "o'score", "column": "value", "legs": {"bottom_max": 1, "top_min": 8}},
]


@pytest.fixture(scope="module")
def queries(tmp_path_factory):
    calls = {
        name: "anomaly_warehouse.sorted_portfolios("
        f"{json.dumps([spec | {'sort_spec': name}])}, {json.dumps(SIGNALS)}, 'stocks')"
        for name, spec in SPECS.items()
    }
    together = [SPECS[name] | {"sort_spec": name} for name in ("screened_equal", "screened_value")]
    calls["together"] = (
        "anomaly_warehouse.sorted_portfolios("
        f"{json.dumps(together)}, {json.dumps(SIGNALS)}, 'stocks')"
    )
    calls["long_short"] = "anomaly_warehouse.long_short('portfolios', 'signs')"
    calls["ranks"] = "anomaly_warehouse.wide_ranks('stocks', ['value'])"
    return render(calls, tmp_path_factory.mktemp("render"))


def database(stocks):
    defaults = {
        "month_index": 24005, "market_cap": 100.0, "traded_price": 10.0, "is_nyse": False,
        "half_spread": 0.001, "next_half_spread": 0.001, "is_spread_imputed": False,
        "next_return": 0.0, "late_payoff": np.nan, "late_payoff_month_index": 0, "is_in_pool": True,
    }  # fmt: skip
    given = pd.DataFrame(stocks)
    given = given.assign(**{name: value for name, value in defaults.items() if name not in given})
    connection = duckdb.connect()
    connection.register("given", given)
    connection.execute("""
        attach ':memory:' as build; use build; create schema marts;
        create table stocks as select *, security_id * 131072 + month_index as stock_month,
            last_day(make_date(month_index // 12, month_index % 12 + 1, 1)) as month_end
        from given;
        create view formations as select * exclude (value) from stocks;
        create view pool_members as
            select 'it''s' as pool, security_id, month_index from stocks where is_in_pool;
        create view marts.security_spreads as
            select security_id, month_end, 'upper' as cost_model, 3 * half_spread as half_spread,
                false as is_imputed from stocks
            union select security_id, last_day(month_end + 1), 'upper', 3 * next_half_spread, false
            from stocks;
    """)
    return connection


def run(queries, spec, stocks, signal="plain"):
    rows = database(stocks).sql(queries[spec]).df()
    rows["month_index"] = rows.month_end.dt.year * 12 + rows.month_end.dt.month - 1
    return rows[rows.characteristic == signal].set_index(["portfolio", "month_index"]).sort_index()


def long_short(queries, spec, stocks, sign=1):
    connection = database(stocks)
    connection.execute(f"create table portfolios as {queries[spec]}")
    connection.execute(f"create table signs as select 'plain' as characteristic, {sign} as sign")
    return connection.sql(queries["long_short"]).df()


def random_market(seed):
    """Persistent signals with ties and holes, and stocks that come and go."""
    random = np.random.default_rng(seed)
    shape = (13, 121)
    spreads = random.uniform(0.001, 0.02, (shape[0] + 1, shape[1]))
    value = random.normal(size=shape).cumsum(axis=0).round(1)
    grid = {
        "month_index": 24005 + np.indices(shape)[0],
        "security_id": np.indices(shape)[1],
        "value": np.where(random.random(shape) < 0.05, np.nan, value),
        "market_cap": random.lognormal(4, 1, shape[1]) * random.lognormal(0, 0.2, shape),
        "traded_price": random.lognormal(2.5, 0.7, shape),
        "is_nyse": np.broadcast_to(random.random(shape[1]) < 0.4, shape),
        "is_in_pool": random.random(shape) < 0.7,
        "next_return": random.normal(0, 0.15, shape),
        "half_spread": spreads[:-1],
        "next_half_spread": spreads[1:],
    }
    stocks = pd.DataFrame({name: values.ravel() for name, values in grid.items()})
    return stocks.sample(frac=0.95, random_state=seed)


@pytest.mark.parametrize("name", SPECS)
def test_each_option_equals_explicit_holdings(queries, name):
    stocks = random_market(seed=len(name))
    expected = plain_sorts.sort(stocks, SPECS[name])
    expected["cost"] *= 3 if name == "dearer" else 1
    actual = run(queries, name, stocks)[expected.columns]
    assert len(expected) >= 24
    pd.testing.assert_frame_equal(
        actual, expected, check_dtype=False, check_index_type=False, rtol=0, atol=1e-12
    )


def test_specs_that_share_their_sort_give_what_each_gives_alone(queries):
    stocks = random_market(seed=0)
    together = run(queries, "together", stocks)
    for name in ("screened_equal", "screened_value"):
        pd.testing.assert_frame_equal(
            together[together.sort_spec == name], run(queries, name, stocks)
        )


def test_turnover_and_cost_follow_the_drifted_weights(queries):
    # 50/50 drifts to 6/11 and 5/11, so 1/22 is sold and 1/22 bought, at 10 bp.
    stocks = {
        "security_id": [1, 2, 1, 2],
        "month_index": [24005, 24005, 24006, 24006],
        "value": 1.0,
        "next_return": [0.2, 0, 0, 0],
    }
    rows = run(queries, "halves", stocks).loc[1]
    assert list(rows.turnover) == pytest.approx([1, 1 / 11])
    assert list(rows.cost * 1e4) == pytest.approx([10, 0.909], abs=1e-3)


def test_cost_is_null_without_spreads(queries):
    stocks = {"security_id": range(20), "value": range(20), "half_spread": np.nan}
    assert run(queries, "halves", stocks).cost.isna().all()
    assert long_short(queries, "halves", stocks).cost.isna().all()


def test_a_missing_value_moves_no_breakpoint_and_a_tie_goes_low(queries):
    stocks = {"security_id": range(4), "value": [1, 2, 3, np.nan]}
    assert list(run(queries, "halves", stocks).n_stocks) == [2, 1]


@pytest.mark.parametrize("n_stocks", [11, 91, 171, 181, 331])
def test_a_stock_exactly_on_a_breakpoint_goes_low(queries, n_stocks):
    stocks = {"security_id": range(n_stocks), "value": np.arange(n_stocks, dtype=float)}
    tenth = n_stocks // 10
    assert list(run(queries, "deciles", stocks).n_stocks) == [tenth + 1] + [tenth] * 9


def test_a_discrete_score_takes_its_declared_legs(queries):
    stocks = {"security_id": range(100), "value": np.arange(100) // 10}
    rows = run(queries, "deciles", stocks, signal="o'score").set_index("leg")
    assert (rows.n_stocks["bottom"], rows.n_stocks["top"]) == (20, 20)


def test_long_short_is_signed_and_pays_for_both_legs(queries):
    stocks = {"security_id": range(10), "value": range(10), "next_return": [0.01] * 5 + [0.04] * 5}
    row = long_short(queries, "halves", stocks, sign=-1).iloc[0]
    assert (row.gross_return, row.turnover, row.cost) == pytest.approx((-0.03, 2, 0.002))


@pytest.mark.parametrize(("values", "count"), [(range(9), 4), ([1.0] * 20, 0)])
def test_a_thin_leg_gives_a_null_return_with_its_count(queries, values, count):
    row = long_short(queries, "halves", {"security_id": range(len(values)), "value": values}).iloc[
        0
    ]
    assert np.isnan(row.gross_return)
    assert row.null_reason == f"thin leg: {count} of the 5 stocks needed"


def test_the_last_holders_bear_a_late_payoff_when_it_is_booked(queries):
    # Half the book falls 60% and stops trading; what is left of it halves two months later.
    stocks = {
        "security_id": [1, 2, 2, 2],
        "month_index": [24005, 24005, 24006, 24007],
        "value": 1.0,
        "next_return": [-0.6, 0, 0, 0],
        "late_payoff": [-0.5, np.nan, np.nan, np.nan],
        "late_payoff_month_index": 24008,
    }
    assert list(run(queries, "halves", stocks).gross_return) == pytest.approx([-0.3, 0, -0.1])


def test_a_screen_is_skipped_only_if_the_source_lacks_its_input(queries):
    stocks = {"security_id": range(10), "value": range(10), "traded_price": np.nan}
    assert run(queries, "screened_equal", stocks).n_stocks.sum() == 10
    stocks["traded_price"] = [np.nan, 1.0] + [9.0] * 8
    assert run(queries, "screened_equal", stocks).n_stocks.sum() == 8


def test_ranks_average_ties_and_skip_missing_values(queries):
    stocks = {"security_id": range(5), "value": [5, 1, 5, np.nan, 9]}
    ranks = database(stocks).sql(queries["ranks"]).order("security_id").select("value").fetchall()
    assert ranks == [(0.5,), (0.2,), (0.5,), (None,), (0.8,)]
