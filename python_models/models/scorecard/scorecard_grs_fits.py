from typing import Any

import pyarrow as pa

from anomaly_warehouse.scorecard.grs import grs_tests


def model(dbt: Any, session: Any) -> pa.Table:
    return grs_tests(dbt.ref("scorecard_sorts").to_arrow_table(), dbt.ref("factor_returns").df())
