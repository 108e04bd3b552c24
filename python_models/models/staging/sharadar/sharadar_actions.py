from typing import Any

from anomaly_warehouse.readers.sharadar import ACTIONS, SP500
from anomaly_warehouse.readers.tables import Loader, load_tables


def model(dbt: Any, session: Any) -> Loader:
    dbt.config(materialized="batched")
    event = "select date, action, ticker, file_name"
    reads = [
        (ACTIONS, f"{event}, value, contraname, false as is_index_event from typed"),
        (SP500, f"{event}, null as value, null as contraname, true as is_index_event from typed"),
    ]
    return load_tables(session, dbt.ref("source_files"), "sharadar", reads)
