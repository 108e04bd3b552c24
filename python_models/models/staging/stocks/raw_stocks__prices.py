from typing import Any

import pyarrow as pa

from anomaly_warehouse.readers.stocks import stream_prices


def model(dbt: Any, session: Any) -> pa.RecordBatchReader:
    return stream_prices(session, dbt.ref("source_files"))
