from typing import Any

import pyarrow as pa

from anomaly_warehouse.decay.forecast import Terms, forecasts


def model(dbt: Any, session: Any) -> pa.Table:
    [terms] = (
        dbt.ref("decay_settings")
        .select("interval_level, horizon_months, min_in_sample_months")
        .fetchall()
    )
    return forecasts(dbt.ref("decay_forecast_inputs").order("strategy_id").df(), Terms(*terms))
