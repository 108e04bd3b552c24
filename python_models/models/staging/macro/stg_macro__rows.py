from typing import Any

from duckdb import DuckDBPyRelation

from anomaly_warehouse.readers.macro import read_series


def model(dbt: Any, session: Any) -> DuckDBPyRelation:
    return read_series(session, dbt.ref("source_files"))
