from typing import Any

import pyarrow as pa

from anomaly_warehouse.decay.warehouse import StoredHoldings


def model(dbt: Any, session: Any) -> pa.Table:
    return StoredHoldings(
        session,
        dbt.ref("decay_settings"),
        dbt.ref("decay_own_sorts"),
        dbt.ref("decay_stocks"),
        dbt.ref("decay_own_holdings"),
        dbt.ref("decay_markets"),
    ).predictors()
