"""What a dashboard asks of the published file, beside pandas on the Parquet copies."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import duckdb
import pandas as pd

from anomaly_warehouse.folders import published_database
from benchmarks.harness import Comparison, timed

REPEATS = 5
Read = Callable[..., pd.DataFrame]


def strategy_history(read: Read, chosen: dict[str, Any]) -> pd.DataFrame:
    rows = read("strategy_returns", ["month_end", "gross_return"], strategy_id=chosen["strategy"])
    rows = rows.dropna().sort_values("month_end")
    return rows.assign(gross_return=rows.gross_return.cumsum())


def league_table(read: Read, chosen: dict[str, Any]) -> pd.DataFrame:
    rows = read("strategy_performance", ["strategy_id", "sharpe"], basis="gross", period="full")
    rows = rows.dropna().merge(read("strategies", ["strategy_id", "source"]))
    return rows.sort_values(["sharpe", "strategy_id"], ascending=[False, True]).head(50)


def group_years(read: Read, chosen: dict[str, Any]) -> pd.DataFrame:
    rows = read("strategy_returns", ["strategy_id", "month_end", "gross_return"]).dropna()
    rows = rows.merge(read("strategies", ["strategy_id", "anomaly_group"]).dropna())
    year = rows.month_end.dt.year.rename("year")
    return rows.groupby(["anomaly_group", year]).gross_return.mean().reset_index()


def decile_bars(read: Read, chosen: dict[str, Any]) -> pd.DataFrame:
    columns = ["characteristic", "portfolio", "gross_return"]
    rows = read("portfolio_returns", columns, sort_spec="decile_ew").dropna()
    return rows.groupby(["characteristic", "portfolio"]).gross_return.mean().reset_index()


def stock_screen(read: Read, chosen: dict[str, Any]) -> pd.DataFrame:
    month = chosen["month"]
    rows = read("characteristics", ["security_id", "momentum_12_2"], month_end=month).dropna()
    rows = rows.merge(read("security_months", ["security_id", "close"], month_end=month))
    return rows.sort_values(["momentum_12_2", "security_id"], ascending=[False, True]).head(100)


def stock_history(read: Read, chosen: dict[str, Any]) -> pd.DataFrame:
    return read("characteristics", None, security_id=chosen["stock"]).sort_values("month_end")


QUERIES = [
    (
        "One strategy's cumulative return",
        "strategy_returns",
        """select month_end, sum(gross_return) over (order by month_end) as gross_return
        from marts.strategy_returns where strategy_id = $strategy and gross_return is not null
        order by month_end""",
        strategy_history,
    ),
    (
        "The 50 best Sharpe ratios",
        "strategy_performance",
        """select strategy_id, sharpe, source
        from marts.strategy_performance inner join marts.strategies using (strategy_id)
        where basis = 'gross' and period = 'full' and sharpe is not null
        order by sharpe desc, strategy_id limit 50""",
        league_table,
    ),
    (
        "Mean return by group and year",
        "strategy_returns",
        """select anomaly_group, year(month_end) as year, avg(gross_return) as gross_return
        from marts.strategy_returns inner join marts.strategies using (strategy_id)
        where anomaly_group is not null and gross_return is not null group by all order by all""",
        group_years,
    ),
    (
        "Mean return of every decile",
        "portfolio_returns",
        """select characteristic, portfolio, avg(gross_return) as gross_return
        from marts.portfolio_returns where sort_spec = 'decile_ew' and gross_return is not null
        group by all order by all""",
        decile_bars,
    ),
    (
        "A screen of the latest month's stocks",
        "characteristics",
        """select security_id, momentum_12_2, close
        from marts.characteristics inner join marts.security_months using (security_id, month_end)
        where month_end = $month and momentum_12_2 is not null
        order by momentum_12_2 desc, security_id limit 100""",
        stock_screen,
    ),
    (
        "Every characteristic of one stock",
        "characteristics",
        "from marts.characteristics where security_id = $stock order by month_end",
        stock_history,
    ),
]


def read_parquet(folder: Path, mart: str, columns: list[str] | None, **equal: Any) -> pd.DataFrame:
    """pandas at its best: only the columns asked for, filtered as they are read."""
    return pd.read_parquet(
        folder / f"{mart}.parquet",
        columns=columns,
        filters=[(column, "==", value) for column, value in equal.items()] or None,
        to_pandas_kwargs={"date_as_object": False},
    )


def ask(connection: duckdb.DuckDBPyConnection, sql: str, chosen: dict[str, Any]) -> pd.DataFrame:
    return connection.execute(sql, {k: v for k, v in chosen.items() if f"${k}" in sql}).df()


def typical(work: Callable[[], pd.DataFrame]) -> tuple[pd.DataFrame, float, float]:
    """The answer, the median seconds, and those of the first run."""
    answers, seconds = zip(*(timed(work) for _ in range(REPEATS)), strict=True)
    return answers[0].reset_index(drop=True), median(seconds), seconds[0]


def compare() -> list[Comparison]:
    database = published_database()
    connect = partial(duckdb.connect, database, read_only=True)
    read = partial(read_parquet, database.with_name("parquet"))
    with connect() as connection:
        sizes = connection.sql("select table_name, estimated_size from duckdb_tables()").fetchall()
        [choices] = connection.sql("""
            select (select max(strategy_id) from marts.strategy_returns where gross_return != 0),
                min(security_id), max(month_end)
            from marts.characteristics
        """).fetchall()
    chosen = dict(zip(("strategy", "stock", "month"), choices, strict=True))
    results = []
    for work, mart, sql, peer in QUERIES:
        if not (n_rows := dict(sizes)[mart]):
            continue
        connection, opening = timed(connect)
        with connection:
            ours, our_seconds, first = typical(partial(ask, connection, sql, chosen))
        theirs, peer_seconds, _ = typical(partial(peer, read, chosen))
        pd.testing.assert_frame_equal(ours, theirs, check_dtype=False)
        note = (
            f"Median of {REPEATS} on an open file; {opening + first:.2g} s to open it and ask once"
        )
        title = f"{work}, from {n_rows:,} rows"
        results.append(Comparison(title, "pandas on Parquet", our_seconds, peer_seconds, note))
    return results
