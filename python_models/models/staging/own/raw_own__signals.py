from typing import Any

from anomaly_warehouse.readers.signals import load_signals
from anomaly_warehouse.readers.tables import Loader


def model(dbt: Any, session: Any) -> Loader:
    dbt.config(materialized="batched")
    return load_signals(session, dbt.ref("own_files"))
