from typing import Any

import pyarrow as pa

from anomaly_warehouse.leaderboard.warehouse import backtest_results


def model(dbt: Any, session: Any) -> pa.Table:
    return backtest_results(dbt.ref("leaderboard_settings"), dbt.ref("leaderboard_own_pools"))
