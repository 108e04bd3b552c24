from typing import Any

import pyarrow as pa

from anomaly_warehouse.cache import Cache
from anomaly_warehouse.regimes.study import bootstrap_regimes


def model(dbt: Any, session: Any) -> pa.Table:
    [(n_draws,)] = dbt.ref("regimes_settings").select("test_draws").fetchall()
    returns = dbt.ref("regime_series").filter("source = 'meta'").df()
    return bootstrap_regimes(returns, n_draws, Cache.of_build(session, "regimes"))
