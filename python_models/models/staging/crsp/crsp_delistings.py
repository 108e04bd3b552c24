from typing import Any

import pyarrow as pa

from anomaly_warehouse.readers.tables import stream_tables
from anomaly_warehouse.readers.wrds import DELISTINGS, labelled


def model(dbt: Any, session: Any) -> pa.RecordBatchReader:
    return stream_tables(session, dbt.ref("source_files"), "wrds", labelled(DELISTINGS))
