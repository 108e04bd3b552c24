from typing import Any

import pandas as pd

from anomaly_warehouse.evidence import ledger, looks
from anomaly_warehouse.evidence.samples import Sample


def model(dbt: Any, session: Any) -> pd.DataFrame:
    examinations = dbt.ref("examinations").order("study, subject, settings").df()
    checksums = looks.Checksums(dbt.ref("examined_results").df())
    samples = [Sample(*row) for row in dbt.ref("samples_in_force").fetchall()]
    with ledger.opened() as connection:
        looks.record(connection, examinations.to_dict("records"), checksums, samples)
        entries = pd.read_sql("select * from examinations", connection)
    return entries.astype("string")
