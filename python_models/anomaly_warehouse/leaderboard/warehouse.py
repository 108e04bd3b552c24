"""From DuckDB relations to the study, and from its tables to one relation of results."""

from collections.abc import Iterator
from dataclasses import fields

import numpy as np
import pandas as pd
import pyarrow as pa
from duckdb import ColumnExpression, ConstantExpression, DuckDBPyConnection, DuckDBPyRelation

from anomaly_warehouse.leaderboard.calendar import Dates
from anomaly_warehouse.leaderboard.panel import Exit, Panel
from anomaly_warehouse.leaderboard.settings import Settings
from anomaly_warehouse.leaderboard.signals import Signals
from anomaly_warehouse.leaderboard.study import Results, study_backtests, study_panel
from anomaly_warehouse.leaderboard.tables import BY_VIEW
from anomaly_warehouse.threads import thread_count

COST_MODELS = ("main", "lower", "upper")
ESTIMATES = """report choice overstatement smoothed_report smoothed_choice pick_best_gain top_4_gain
    tier_difference"""
# A row fills the columns of its `output` and leaves the rest null.
COLUMNS = {
    pa.string(): """output panel kind frequency basis cost_model candidate signal family speed
        direction ranking subpool rule""",
    pa.date32(): "first_data_date first_date last_date epoch_start epoch_end in_sample_start",
    pa.bool_(): "is_headline has_costs",
    pa.int32(): """delay_days rank top_k width narrow_width wide_width decade n_epochs n_blocks
        block_epochs n_candidates n_in_sample n_out_of_sample n_returns n_days""",
    pa.float64(): " ".join(f"{name} {name}_low {name}_high" for name in ESTIMATES.split())
    + """ in_sample_sharpe gross_choice turnover narrow_turnover cost tier_p_value
        tier_permutation_p_value sharpe mean_strategies_held cash_share probabilistic_sharpe
        deflated_sharpe overfitting_probability spa_p_value profit own_term cross_term
        dispersion_term annual_return own_autocorrelation cross_autocorrelation quoted_share
        close_return midpoint_return""",
}
SCHEMA = pa.schema([(name, type) for type, names in COLUMNS.items() for name in names.split()])


def panel_results(
    session: DuckDBPyConnection,
    settings: DuckDBPyRelation,
    signals: DuckDBPyRelation,
    rows: DuckDBPyRelation,
    *,
    start_setting: str,
    calendar: DuckDBPyRelation | None = None,
    exits: DuckDBPyRelation | None = None,
) -> pa.Table:
    """Study each panel in `rows`, from the date in the named setting on."""
    n_threads = thread_count(session)
    start = settings.select(start_setting).fetchall()[0][0]
    chosen, grid = read_settings(settings), Signals.of(signals.df())
    results: Results = []
    for name, its_rows in _each(rows, "panel"):
        panel = read_panel(name, its_rows, np.datetime64(start, "D"), calendar, exits)
        tables = study_panel(panel, grid, chosen, n_threads)
        results += tables if "lower" in panel.half_spreads else _with_lower_costs(tables)
    return _stack(results)


def backtest_results(settings: DuckDBPyRelation, rows: DuckDBPyRelation) -> pa.Table:
    """Study each pool in `rows`: panel, name, date, is_daily, value."""
    results: Results = []
    for pool, its_rows in _each(rows, "panel"):
        names, dates = _distinct(its_rows, "name"), _dates(its_rows)
        cells = _numbered(its_rows, "name").select("number, date, value, is_daily").to_arrow_table()
        returns = np.full((len(dates), len(names)), np.nan)
        day = np.searchsorted(dates, cells["date"].to_numpy())
        returns[day, cells["number"].to_numpy()] = cells["value"].to_numpy()
        is_daily = cells["is_daily"][0].as_py()
        results += study_backtests(
            pool, names, dates, returns, read_settings(settings), is_daily=is_daily
        )
    return _stack(results)


def read_settings(settings: DuckDBPyRelation) -> Settings:
    return Settings(*settings.select(*(field.name for field in fields(Settings))).fetchall()[0])


def read_panel(
    name: str,
    rows: DuckDBPyRelation,
    start: np.datetime64,
    calendar: DuckDBPyRelation | None,
    exits: DuckDBPyRelation | None,
) -> Panel:
    """`rows` has asset, date, value, is_member, <model>_half_spread and midpoint_return."""
    dates = _dates(rows if calendar is None else calendar)
    has_costs, has_lower, has_midpoints = rows.aggregate(
        """count(main_half_spread) > 0, bool_or(lower_half_spread != main_half_spread),
        count(midpoint_return) > 0"""
    ).fetchall()[0]
    # A lower model that is the main one is not traded again: see _with_lower_costs.
    models = [model for model in COST_MODELS if has_costs and (has_lower or model != "lower")]
    columns = ["date", "number", "value", "is_member"]
    columns += [f"{model}_half_spread" for model in models] + ["midpoint_return"] * has_midpoints
    table = _numbered(rows, "asset").select(*columns).order("date").to_arrow_table()
    arrays = {}
    for column in columns:
        arrays[column], table = table[column].to_numpy(), table.drop_columns(column)
    return Panel(
        name,
        dates,
        np.searchsorted(dates, arrays["date"]).astype(np.int32),
        arrays["number"],
        arrays["value"],
        arrays["is_member"],
        first_day=0 if np.isnat(start) else int(np.searchsorted(dates, start)),
        half_spreads={model: arrays[f"{model}_half_spread"] for model in models},
        midpoint_returns=arrays.get("midpoint_return"),
        exits=[] if exits is None else _exits(exits.df(), _distinct(rows, "asset"), dates),
    )


def _with_lower_costs(results: Results) -> Results:
    """Repeat the main model's rows as the lower one's, in the tables that have every cost model."""
    return results + [
        (output, rows.assign(cost_model="lower", is_headline=False))
        for output, rows in results
        if output in BY_VIEW
        and (rows["basis"].iloc[0], rows["cost_model"].iloc[0]) == ("net", "main")
    ]


def _exits(exits: pd.DataFrame, assets: list[str], dates: Dates) -> list[Exit]:
    asset = pd.Index(assets).get_indexer(exits["asset"])
    held = np.searchsorted(dates, exits["last_price_date"].to_numpy("datetime64[D]"), side="right")
    known = np.maximum(held, np.searchsorted(dates, exits["evidence_on"].to_numpy("datetime64[D]")))
    rows = zip(asset.tolist(), held.tolist(), known.tolist(), exits["payoff"], strict=True)
    return sorted(Exit(*row) for row in rows if row[0] >= 0)


def _distinct(rows: DuckDBPyRelation, column: str) -> list[str]:
    return [value for (value,) in rows.select(column).distinct().order(column).fetchall()]


def _dates(rows: DuckDBPyRelation) -> Dates:
    return np.array(_distinct(rows, "date"), "datetime64[D]")


def _each(rows: DuckDBPyRelation, column: str) -> Iterator[tuple[str, DuckDBPyRelation]]:
    for value in _distinct(rows, column):
        yield value, rows.filter(ColumnExpression(column) == ConstantExpression(value))


def _numbered(rows: DuckDBPyRelation, column: str) -> DuckDBPyRelation:
    """With `number`, the place of the column's value among the distinct ones."""
    numbers = rows.select(column).distinct()
    numbers = numbers.select(
        f"{column}, cast(row_number() over (order by {column}) - 1 as int) as number"
    )
    return rows.set_alias("cells").join(numbers.set_alias("numbers"), column)


def _stack(results: Results) -> pa.Table:
    outputs: dict[str, list[pd.DataFrame]] = {}
    for output, rows in results:
        outputs.setdefault(output, []).append(rows)
    parts = [SCHEMA.empty_table()]
    for output, frames in outputs.items():
        rows = pd.concat(frames).assign(output=output)
        columns = {name: pa.array(rows[name]).cast(SCHEMA.field(name).type) for name in rows}
        parts.append(pa.table(columns))
    return pa.concat_tables(parts, promote_options="default")
