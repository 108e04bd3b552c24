from typing import Any

import pyarrow as pa

from anomaly_warehouse.readers.selection import vendor_files


def model(dbt: Any, session: Any) -> pa.Table:
    return vendor_files(dbt.config.meta_get("stock_source"))
