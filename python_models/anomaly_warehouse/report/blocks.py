"""The page's data, as blocks of gzipped JSON in base 64.

The page unpacks a block when a view first needs it, so its speed does not depend on the number of
strategies. Base 64 has no markup, so users' text cannot end the element that holds it.
"""

import base64
import gzip
import json
from collections.abc import Iterator, Mapping

import duckdb
import pandas as pd

from anomaly_warehouse.downloads.publishers import TERMS
from anomaly_warehouse.report.histories import histories
from anomaly_warehouse.report.queries import BY_STRATEGY, WHOLE

STRATEGIES_PER_BLOCK = 50


def blocks(connection: duckdb.DuckDBPyConnection) -> Iterator[tuple[str, str]]:
    """Each block's name and text."""
    ids = list(connection.sql("select strategy_id from strategies order by 1").df().strategy_id)
    groups = [ids[i : i + STRATEGIES_PER_BLOCK] for i in range(0, len(ids), STRATEGIES_PER_BLOCK)]
    index = {"groups": groups, "descriptions": descriptions(connection), "terms": TERMS}
    yield "index", packed(compact_json(index))
    for name, query in WHOLE.items():
        yield name, packed(table_json(fetch(connection, query)))

    group_of = {strategy: n for n, group in enumerate(groups) for strategy in group}
    for name, query in BY_STRATEGY.items():
        rows = fetch(connection, query)
        for n, part in rows.groupby(rows.strategy_id.map(group_of).astype("Int64")):
            yield f"{name}-{n}", packed(table_json(part))
    for n, group in enumerate(groups):
        yield (
            f"histories-{n}",
            packed(compact_json(histories(connection, group))),
        )


def descriptions(connection: duckdb.DuckDBPyConnection) -> Mapping[str, Mapping[str, str]]:
    """The marts' own column descriptions, which become the tables' tooltips."""
    return dict(
        connection.execute(
            """
            select table_name, map(list(column_name), list(comment))
            from duckdb_columns()
            where schema_name = 'marts' and list_contains(?, table_name)
            group by all
            order by table_name
            """,
            [[*WHOLE, *BY_STRATEGY]],
        ).fetchall()
    )


def fetch(connection: duckdb.DuckDBPyConnection, query: str) -> pd.DataFrame:
    """The query's rows, with dates as text."""
    rows = connection.sql(query)
    columns = (
        f'"{name}"::varchar as "{name}"' if kind.id in ("date", "timestamp") else f'"{name}"'
        for name, kind in zip(rows.columns, rows.types, strict=True)
    )
    return rows.select(", ".join(columns)).df()


def compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def table_json(rows: pd.DataFrame) -> str:
    return rows.to_json(orient="split", index=False, double_precision=6)


def packed(text: str) -> str:
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=5, mtime=0)).decode()
