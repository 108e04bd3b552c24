from typing import Any

import pyarrow as pa

from anomaly_warehouse.readers.selection import own_files


def model(dbt: Any, session: Any) -> pa.Table:
    return own_files()
