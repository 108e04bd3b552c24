from typing import Any

import pyarrow as pa

from anomaly_warehouse.cache import Cache
from anomaly_warehouse.regimes.study import fit_windows


def model(dbt: Any, session: Any) -> pa.Table:
    returns = dbt.ref("regime_series").filter("family is not null").df()
    return fit_windows(returns, Cache.of_build(session, "regimes"))
