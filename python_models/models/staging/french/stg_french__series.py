from typing import Any

import pyarrow as pa

from anomaly_warehouse.readers.french import read_series
from anomaly_warehouse.readers.tables import sources_of


def model(dbt: Any, session: Any) -> pa.Table:
    return read_series(sources_of(dbt.ref("source_files"), "french", "library"))
