from typing import Any

from duckdb import DuckDBPyRelation

from anomaly_warehouse.readers.jkp import read_factors


def model(dbt: Any, session: Any) -> DuckDBPyRelation:
    return read_factors(session, dbt.ref("source_files"))
