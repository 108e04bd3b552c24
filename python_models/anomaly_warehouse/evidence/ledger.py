"""The ledger file: an append-only SQLite database beside the build, which no build resets."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from typing import Any

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.folders import warehouse_folder

# Entry n takes a file from format n to format n + 1. A released entry never changes.
MIGRATIONS = [
    [
        """create table seals (
            entry integer primary key, recorded_at text not null, sample text not null,
            action text not null, data text not null, first_date text not null,
            last_date text not null)""",
        """create table examinations (
            entry integer primary key, recorded_at text not null, look integer not null,
            n_earlier_looks integer not null, study text not null, subject text not null,
            settings text not null, data text not null, is_simulated integer not null,
            first_date text not null, last_date text not null, checksum real not null,
            samples text not null, withheld text not null)""",
        *(
            f"create trigger no_{change}_of_{table} before {change} on {table}"
            " begin select raise(abort, 'the ledger is append-only'); end"
            for table in ("seals", "examinations")
            for change in ("update", "delete")
        ),
    ],
]


@contextmanager
def opened() -> Iterator[sqlite3.Connection]:
    """One transaction on the ledger: all of it is kept, or none."""
    path = warehouse_folder() / "ledger.sqlite"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, isolation_level=None, timeout=60)) as ledger:
            ledger.row_factory = sqlite3.Row
            ledger.execute("begin immediate")
            (version,) = ledger.execute("pragma user_version").fetchone()
            if version > len(MIGRATIONS):
                raise InputError(f"{path}: format {version} needs a newer anomaly-warehouse.")
            for number, statements in enumerate(MIGRATIONS[version:], start=version + 1):
                for statement in (*statements, f"pragma user_version = {number}"):
                    ledger.execute(statement)
            yield ledger
            ledger.execute("commit")
    except sqlite3.DatabaseError as error:
        raise InputError(f"{path}: {error}. The ledger was left as it was.") from error


def append(ledger: sqlite3.Connection, table: str, row: Mapping[str, Any]) -> dict[str, Any]:
    """Add a row, stamped with the time, and return it as stored."""
    stored = {"recorded_at": datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S"), **row}
    cursor = ledger.execute(
        f"insert into {table} ({', '.join(stored)}) values ({', '.join('?' * len(stored))})",
        list(stored.values()),
    )
    return {"entry": cursor.lastrowid, **stored}


def rows(ledger: sqlite3.Connection, table: str) -> list[dict[str, Any]]:
    return [dict(row) for row in ledger.execute(f"select * from {table} order by entry")]
