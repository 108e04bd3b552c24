from typing import Any

import pyarrow as pa

from anomaly_warehouse.arbitrage.trading import trade_books


def model(dbt: Any, session: Any) -> pa.Table:
    candidates = dbt.ref("arbitrage_models").filter("role = 'candidate'")
    return trade_books(
        candidates.select("model as book_id, model, volatility_target"),
        dbt.ref("arbitrage_models"),
        dbt.ref("arbitrage_early_fits"),
        dbt.ref("arbitrage_months").filter("stage != 'holdout'"),
        dbt.ref("arbitrage_stocks"),
        dbt.ref("arbitrage_settings"),
    )
