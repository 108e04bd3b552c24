from typing import Any

import pyarrow as pa

from anomaly_warehouse.signals.prediction import signal_means


def model(dbt: Any, session: Any) -> pa.Table:
    return signal_means(dbt.ref("own_signals"), dbt.ref("signal_values"), dbt.ref("signal_stocks"))
