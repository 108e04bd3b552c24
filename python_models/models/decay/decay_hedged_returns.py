from typing import Any

import pyarrow as pa

from anomaly_warehouse.decay.hedging import hedged_returns
from anomaly_warehouse.performance.samples import batches


def model(dbt: Any, session: Any) -> pa.Table:
    return hedged_returns(batches(dbt.ref("decay_series")), dbt.ref("decay_markets").df())
