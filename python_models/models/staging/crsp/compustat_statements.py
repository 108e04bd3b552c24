from typing import Any

from anomaly_warehouse.readers.tables import Loader, load_tables
from anomaly_warehouse.readers.wrds import STATEMENTS, labelled


def model(dbt: Any, session: Any) -> Loader:
    dbt.config(materialized="batched")
    return load_tables(session, dbt.ref("source_files"), "wrds", labelled(STATEMENTS))
