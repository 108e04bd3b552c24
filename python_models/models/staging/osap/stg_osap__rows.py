from typing import Any

from duckdb import DuckDBPyRelation

from anomaly_warehouse.readers.osap import read_returns


def model(dbt: Any, session: Any) -> DuckDBPyRelation:
    return read_returns(session, dbt.ref("source_files"))
