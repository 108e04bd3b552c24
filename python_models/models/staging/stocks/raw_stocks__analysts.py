from typing import Any

from duckdb import DuckDBPyRelation

from anomaly_warehouse.readers.stocks import ANALYSTS
from anomaly_warehouse.readers.tables import read_table


def model(dbt: Any, session: Any) -> DuckDBPyRelation:
    return read_table(session, dbt.ref("source_files"), "stocks", ANALYSTS)
