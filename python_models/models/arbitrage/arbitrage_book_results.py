from typing import Any

import pyarrow as pa

from anomaly_warehouse.arbitrage.trading import trade_books


def model(dbt: Any, session: Any) -> pa.Table:
    return trade_books(
        dbt.ref("arbitrage_books"),
        dbt.ref("arbitrage_models"),
        dbt.ref("arbitrage_early_fits").union(dbt.ref("arbitrage_holdout_fits")),
        dbt.ref("arbitrage_months"),
        dbt.ref("arbitrage_stocks"),
        dbt.ref("arbitrage_settings"),
    )
