from dataclasses import fields
from typing import Any

import pyarrow as pa

from anomaly_warehouse.evidence import ledger, samples


def model(dbt: Any, session: Any) -> pa.Table:
    rows = dbt.ref("samples").select("sample, status, data, first_date, last_date").fetchall()
    with ledger.opened() as connection:
        current = samples.in_force(connection, [samples.declared(*row) for row in rows])
    schema = pa.schema({field.name: pa.string() for field in fields(samples.Sample)})
    return pa.Table.from_pylist([vars(sample) for sample in current], schema)
