"""Each of dbt's data tests fails on the fault that it is there to catch."""

import pandas as pd
import pytest

from support.rerunning import nodes_of, rerun

# For each table, rows that between them break all of its claims, one each.
BREACHES = {
    "reconstructed_half_spreads": [
        {"size_group": "6", "lower_bps": 1, "main_bps": 2, "upper_bps": 3},
        {"size_group": "all", "lower_bps": 2, "main_bps": 1, "upper_bps": 3},
    ],
    "portfolio_returns": [
        {"gross_return": 0, "turnover": 2.01},
        {"gross_return": 0, "turnover": 0.1, "cost": 0.2},
        {"gross_return": 0, "imputed_spread_share": 1.01},
        {"gross_return": 0, "null_reason": "too few stocks"},
    ],
    "arbitrage_universes": [
        {"n_listed": 50, "n_stocks": 44}
        | {f"n_lost_{to}": 1 for to in ("history", "features", "next_return", "volume", "size")}
    ],
    "arbitrage_paths": [{"turnover": -1}, {"cost": -1}, {"net_exposure": -2, "gross_exposure": 1}],
    "strategy_returns": [{"month_end": "2020-02-28"}, {"turnover": -1}, {"cost": -1}],
    "strategy_performance": [{"max_drawdown": -0.2}, {"sharpe": 1, "annual_return": -0.1}],
    "security_days": [
        {"total_return": -5},
        {"close": 0},
        {"volume": -1},
        {"total_return": float("inf")},
    ],
    "filings": [
        {"available_on": "2020-02-14", "filed_on": "2020-02-14"},
        {"available_on": "2019-12-31", "period_end": "2019-12-31"},
    ],
    "priced_months": [
        {"price_date": "2020-02-03", "month_end": "2020-01-31"},
        {"total_return": -5},
        {"quoted_half_spread": 25},
    ],
    "formations": [
        {"month_index": 7, "late_payoff_month_index": 8},
        {"next_return": -5},
        {"late_payoff": -30},
    ],
}
MOMENTUM = "from {original} where characteristic = 'momentum_12_2'"
# For each singular test, faults: a table, and what replaces it.
FAULTS = {
    "market_caps_are_in_millions": [
        ("security_months", "select * replace (market_cap * 1e6 as market_cap) from {original}"),
        ("security_months", "select * replace (market_cap / 1e6 as market_cap) from {original}"),
    ],
    "portfolio_weights_add_up": [
        ("characteristic_portfolios", f"{MOMENTUM} and portfolio != 5"),
        (
            "characteristic_portfolios",
            f"select * replace (gross_return * 1.001 as gross_return) {MOMENTUM}",
        ),
    ],
    "settings_name_what_exists": [
        ("sort_specs", "select * replace ('mian' as cost_model) from {original}"),
        ("security_exits", "select * replace (null as payoff) from {original}"),
    ],
    "statements_are_used_only_once_available": [
        (
            "statement_periods",
            "select * replace (available_on + 1 as available_on) from {original}",
        ),
    ],
}


@pytest.fixture(scope="module")
def guards(tiny):
    """`guards(kind)` lists the generic tests of a kind, or with None the singular ones."""

    def guards(kind):
        found = [
            node
            for node in nodes_of(tiny).values()
            if node["resource_type"] == "test" and node.get("test_metadata", {}).get("name") == kind
        ]
        assert found
        return found

    # While one connection is open, the others need not load the database again.
    with tiny.connect():
        yield guards


def table_of(guard):
    return guard["attached_node"].split(".")[2]


def failures(tiny, guard, table, rows):
    with rerun(tiny, {table: rows}, [guard]) as connection:
        return connection.sql(f"from temp.main.{guard}").fetchall()


def test_every_grain_refuses_a_null_key(tiny, guards):
    nulls = "select original.* from range(1) left join {original} as original on false"
    for guard in guards("grain"):
        assert failures(tiny, guard["name"], table_of(guard), nulls), guard["name"]


def test_a_grain_refuses_a_repeated_key(tiny, guards):
    [name] = [guard["name"] for guard in guards("grain") if table_of(guard) == "strategies"]
    repeat = "from {original} union all (from {original} limit 1)"
    assert [count for _, count in failures(tiny, name, "strategies", repeat)] == [2]


def test_finite_finds_nan_and_infinity_in_every_floating_point_column(tiny, guards):
    columns = tiny.sql("from duckdb_columns() where data_type in ('DOUBLE', 'FLOAT')")
    for guard in guards("finite"):
        names = columns.column_name[columns.table_name == table_of(guard)]
        cells = "".join(
            f""", '{("nan", "inf", "-inf")[i % 3]}'::double as "{name}" """
            for i, name in enumerate(names)
        )
        found = failures(tiny, guard["name"], table_of(guard), f"select 1 as row_number{cells}")
        assert set(found) == {(f'isfinite("{name}")',) for name in names}, guard["name"]


def test_every_claim_is_broken_by_a_row_that_contradicts_it(tiny, guards):
    for guard in guards("holds"):
        table = table_of(guard)
        found = [
            failures(tiny, guard["name"], table, pd.DataFrame([row])) for row in BREACHES[table]
        ]
        claims = guard["test_metadata"]["kwargs"]["claims"]
        assert found == [[(claim.strip(),)] for claim in claims]


@pytest.mark.parametrize(
    "columns", ["* exclude (asset_growth)", "*, 1 as extra", "* replace (1 as asset_growth)"]
)
def test_a_wide_table_needs_the_declared_columns_and_types(tiny, guards, columns):
    for guard in guards("has_catalog_columns"):
        rows = f"select {columns} from {{original}} limit 0"
        assert len(failures(tiny, guard["name"], table_of(guard), rows)) == 1


def test_every_singular_test_fails_on_its_faults(tiny, guards):
    for guard in guards(None):
        for table, rows in FAULTS[guard["name"]]:
            assert failures(tiny, guard["name"], table, rows), (guard["name"], rows)
