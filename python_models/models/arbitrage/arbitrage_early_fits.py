from typing import Any

import pyarrow as pa

from anomaly_warehouse.arbitrage.fitting import fit_models
from anomaly_warehouse.cache import Cache


def model(dbt: Any, session: Any) -> pa.Table:
    return fit_models(
        dbt.ref("arbitrage_models"),
        dbt.ref("arbitrage_months").filter("stage != 'holdout'"),
        dbt.ref("arbitrage_stocks"),
        dbt.ref("arbitrage_inputs"),
        dbt.ref("arbitrage_settings"),
        Cache.of_build(session, "arbitrage"),
    )
