from typing import Any

import pyarrow as pa

from anomaly_warehouse.cache import Cache
from anomaly_warehouse.regimes.study import bootstrap_means


def model(dbt: Any, session: Any) -> pa.Table:
    [(n_draws,)] = dbt.ref("regimes_settings").select("mean_draws").fetchall()
    return bootstrap_means(
        dbt.ref("regime_tested_returns").df(), n_draws, Cache.of_build(session, "regimes")
    )
