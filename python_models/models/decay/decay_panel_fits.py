from typing import Any

import pyarrow as pa

from anomaly_warehouse.decay.regressions import panel_regressions


def model(dbt: Any, session: Any) -> pa.Table:
    months = dbt.ref("decay_panel").order("strategy_id, month_index").to_arrow_table()
    return panel_regressions(months.to_pandas(strings_to_categorical=True))
