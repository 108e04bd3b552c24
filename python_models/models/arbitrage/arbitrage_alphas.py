from typing import Any

import pyarrow as pa

from anomaly_warehouse.performance.alphas import alphas
from anomaly_warehouse.performance.samples import batches


def model(dbt: Any, session: Any) -> pa.Table:
    return alphas(batches(dbt.ref("arbitrage_samples")), dbt.ref("factor_returns").df())
