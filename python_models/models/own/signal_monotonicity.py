from typing import Any

import pyarrow as pa

from anomaly_warehouse.signals.monotonicity import sorts_monotonicity


def model(dbt: Any, session: Any) -> pa.Table:
    return sorts_monotonicity(
        dbt.ref("signal_portfolios"), dbt.ref("own_signals"), dbt.ref("signal_settings")
    )
