from typing import Any

import pyarrow as pa

from anomaly_warehouse.signals.monotonicity import sorts_monotonicity


def model(dbt: Any, session: Any) -> pa.Table:
    return sorts_monotonicity(
        dbt.ref("characteristic_portfolios"),
        dbt.ref("characteristic_catalog"),
        dbt.ref("signal_settings"),
    )
