from typing import Any

import pyarrow as pa

from anomaly_warehouse.cache import Cache
from anomaly_warehouse.regimes.study import fit_full_samples


def model(dbt: Any, session: Any) -> pa.Table:
    return fit_full_samples(dbt.ref("regime_series").df(), Cache.of_build(session, "regimes"))
