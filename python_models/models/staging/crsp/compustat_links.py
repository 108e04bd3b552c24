from typing import Any

from anomaly_warehouse.readers.tables import Loader, load_table
from anomaly_warehouse.readers.wrds import LINKS


def model(dbt: Any, session: Any) -> Loader:
    dbt.config(materialized="batched")
    return load_table(session, dbt.ref("source_files"), "wrds", LINKS)
