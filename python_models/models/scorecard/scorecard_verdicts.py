from typing import Any

import pyarrow as pa

from anomaly_warehouse.performance.samples import batches
from anomaly_warehouse.scorecard.rules import Settings
from anomaly_warehouse.scorecard.verdicts import verdicts


def model(dbt: Any, session: Any) -> pa.Table:
    [settings] = dbt.ref("scorecard_settings").fetchall()
    samples = dbt.ref("strategy_samples").filter("basis = 'gross' and period = 'full'")
    inputs = dbt.ref("scorecard_inputs").order("strategy_id").df()
    return verdicts(inputs, batches(samples), Settings(*settings))
