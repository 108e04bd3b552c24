from typing import Any

from anomaly_warehouse.readers.sharadar import TICKERS
from anomaly_warehouse.readers.tables import Loader, load_table


def model(dbt: Any, session: Any) -> Loader:
    dbt.config(materialized="batched")
    return load_table(session, dbt.ref("source_files"), "sharadar", TICKERS)
