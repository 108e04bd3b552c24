from typing import Any

import pyarrow as pa

from anomaly_warehouse.readers.selection import own_files, refuse_beside_demo_market


def model(dbt: Any, session: Any) -> pa.Table:
    files = own_files()
    refuse_beside_demo_market(files, dbt.ref("source_files"))
    return files
