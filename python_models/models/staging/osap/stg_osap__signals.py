from typing import Any

from duckdb import DuckDBPyRelation

from anomaly_warehouse.readers.osap import read_signals


def model(dbt: Any, session: Any) -> DuckDBPyRelation:
    return read_signals(session, dbt.ref("source_files"))
