from typing import Any

import pyarrow as pa

from anomaly_warehouse.readers.own import RETURN_ROWS, RETURNS
from anomaly_warehouse.readers.tables import stream_table


def model(dbt: Any, session: Any) -> pa.RecordBatchReader:
    return stream_table(session, dbt.ref("own_files"), "panels", RETURNS, RETURN_ROWS)
