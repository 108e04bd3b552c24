from typing import Any

import pyarrow as pa

from anomaly_warehouse.readers.tables import stream_table
from anomaly_warehouse.readers.wrds import LINKS


def model(dbt: Any, session: Any) -> pa.RecordBatchReader:
    return stream_table(session, dbt.ref("source_files"), "wrds", LINKS)
