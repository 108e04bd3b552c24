from typing import Any

import pyarrow as pa

from anomaly_warehouse.readers.signals import stream_signals


def model(dbt: Any, session: Any) -> pa.RecordBatchReader:
    return stream_signals(session, dbt.ref("own_files"))
