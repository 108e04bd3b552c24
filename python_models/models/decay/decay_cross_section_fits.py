from typing import Any

import pyarrow as pa

from anomaly_warehouse.decay.regressions import cross_sections


def model(dbt: Any, session: Any) -> pa.Table:
    specifications = dbt.ref("decay_specifications").df()
    return cross_sections(dbt.ref("decay_variables").df(), specifications)
