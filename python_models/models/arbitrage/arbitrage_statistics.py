from typing import Any

import pyarrow as pa

from anomaly_warehouse.performance.samples import batches
from anomaly_warehouse.performance.statistics import performance


def model(dbt: Any, session: Any) -> pa.Table:
    return performance(batches(dbt.ref("arbitrage_samples")))
