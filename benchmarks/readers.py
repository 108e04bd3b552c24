"""The table reader against DuckDB's own unchecked load of the same price files."""

import os
import tempfile
import zipfile
from pathlib import Path
from unittest.mock import patch

import duckdb
from duckdb import DuckDBPyConnection

from anomaly_warehouse.readers.selection import vendor_files
from anomaly_warehouse.readers.stocks import load_prices
from benchmarks.harness import Comparison, timed

TICKERS = 15_000
PRICES = """select 'T' || ticker as ticker, date '2000-01-01' + day::integer as date,
        round(1 + hash(ticker, day) % 100000 / 997, 3) as close, close as open, close + 1 as high,
        close - 1 as low, round(close * 0.9, 3) as adj_close, hash(day, ticker) % 9999999 as volume
    from range({tickers}) as tickers(ticker), range({days}) as days(day)"""


def run(scale: float) -> list[Comparison]:
    tickers = max(1, round(TICKERS * scale))
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        session = duckdb.connect(root / "benchmark.duckdb")
        for name in ("long", "many"):
            (root / name / "stocks").mkdir(parents=True)

        csv = root / "prices.csv"
        session.sql(PRICES.format(tickers=tickers, days=250)).write_csv(str(csv))
        archive = root / "long" / "stocks" / "prices.zip"
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
            packed.write(csv, csv.name)
        session.sql(PRICES.format(tickers=1, days=100)).select("* exclude (ticker)").write_csv(
            str(csv)
        )
        for ticker in range(tickers):
            (root / "many" / "stocks" / f"T{ticker}.csv").write_bytes(csv.read_bytes())

        def unzip_and_load() -> None:
            path = zipfile.ZipFile(archive).extract(csv.name, root / "unzipped")
            session.execute("create or replace table peer as from read_csv(?)", [path])

        def load_many() -> None:
            files = str(root / "many" / "stocks" / "*.csv")
            session.execute("create or replace table peer as from read_csv(?)", [files])

        return [
            _compare(session, root / "long", "A zipped price file", timed(unzip_and_load)[1]),
            _compare(session, root / "many", f"{tickers:,} per-ticker files", timed(load_many)[1]),
        ]


def _compare(session: DuckDBPyConnection, data: Path, work: str, peer_seconds: float) -> Comparison:
    def load() -> None:
        load_prices(session, session.from_arrow(vendor_files()))("ours")

    with patch.dict(os.environ, ANOMALY_DATA=str(data), ANOMALY_WAREHOUSE=str(data.parent)):
        _, our_seconds = timed(load)
    ours, peer = (
        session.sql(f"select count(*), sum(hash(date, close)) from {table}").fetchall()
        for table in ("ours", "peer")
    )
    assert ours == peer
    return Comparison(work, "DuckDB read_csv", our_seconds, peer_seconds, f"{ours[0][0]:,} rows")
