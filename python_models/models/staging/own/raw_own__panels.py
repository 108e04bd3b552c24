from typing import Any

from anomaly_warehouse.readers.own import RETURN_ROWS, RETURNS
from anomaly_warehouse.readers.tables import Loader, load_table


def model(dbt: Any, session: Any) -> Loader:
    dbt.config(materialized="batched")
    return load_table(session, dbt.ref("own_files"), "panels", RETURNS, RETURN_ROWS)
