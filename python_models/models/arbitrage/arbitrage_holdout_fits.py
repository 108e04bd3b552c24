from typing import Any

import pyarrow as pa

from anomaly_warehouse.arbitrage.fitting import fit_models
from anomaly_warehouse.cache import Cache


def model(dbt: Any, session: Any) -> pa.Table:
    models = dbt.ref("arbitrage_models")
    chosen = dbt.ref("arbitrage_representatives").filter("is_selected").select("model")
    return fit_models(
        models.filter("role != 'candidate'").union(models.join(chosen, "model", how="semi")),
        dbt.ref("arbitrage_months").filter("stage = 'holdout'"),
        dbt.ref("arbitrage_stocks"),
        dbt.ref("arbitrage_inputs"),
        dbt.ref("arbitrage_settings"),
        Cache.of_build(session, "arbitrage"),
    )
