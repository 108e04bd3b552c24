from typing import Any

from duckdb import DuckDBPyRelation

from anomaly_warehouse.readers.stocks import read_fundamentals


def model(dbt: Any, session: Any) -> DuckDBPyRelation:
    [(mnemonics,)] = dbt.ref("stocks_settings").select("item_mnemonics").fetchall()
    return read_fundamentals(session, dbt.ref("source_files"), mnemonics)
