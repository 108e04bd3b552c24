from typing import Any

import pyarrow as pa

from anomaly_warehouse.readers.sharadar import TICKERS
from anomaly_warehouse.readers.tables import stream_table


def model(dbt: Any, session: Any) -> pa.RecordBatchReader:
    return stream_table(session, dbt.ref("source_files"), "sharadar", TICKERS)
