from typing import Any

import pyarrow as pa

from anomaly_warehouse.cache import Cache
from anomaly_warehouse.regimes.study import full_sample_probabilities


def model(dbt: Any, session: Any) -> pa.Table:
    return full_sample_probabilities(
        dbt.ref("regime_series").df(), Cache.of_build(session, "regimes")
    )
