from typing import Any

import pyarrow as pa

from anomaly_warehouse.signals.likeness import likenesses


def model(dbt: Any, session: Any) -> pa.Table:
    return likenesses(dbt.ref("signal_ranks"), dbt.ref("characteristic_ranks"))
