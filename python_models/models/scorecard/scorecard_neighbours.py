from typing import Any

import pyarrow as pa

from anomaly_warehouse.performance.samples import batches
from anomaly_warehouse.scorecard.neighbours import neighbours


def model(dbt: Any, session: Any) -> pa.Table:
    samples = dbt.ref("strategy_samples").filter("basis = 'gross' and period = 'full'")
    return neighbours(list(batches(samples)), dbt.ref("strategies").df())
