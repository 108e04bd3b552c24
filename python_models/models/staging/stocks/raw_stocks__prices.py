from typing import Any

from anomaly_warehouse.readers.stocks import load_prices
from anomaly_warehouse.readers.tables import Loader


def model(dbt: Any, session: Any) -> Loader:
    dbt.config(materialized="batched")
    return load_prices(session, dbt.ref("source_files"))
