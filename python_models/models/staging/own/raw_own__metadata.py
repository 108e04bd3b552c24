from typing import Any

from duckdb import DuckDBPyRelation

from anomaly_warehouse.readers.own import read_metadata


def model(dbt: Any, session: Any) -> DuckDBPyRelation:
    return read_metadata(session, dbt.ref("own_files"))
