from typing import Any

import pyarrow as pa

from anomaly_warehouse.leaderboard.warehouse import panel_results


def model(dbt: Any, session: Any) -> pa.Table:
    return panel_results(
        session,
        dbt.ref("leaderboard_settings"),
        dbt.ref("leaderboard_signals"),
        dbt.ref("leaderboard_own_panels"),
        start_setting="own_start",
    )
