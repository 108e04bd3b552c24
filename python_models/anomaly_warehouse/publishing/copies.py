"""The published database and Parquet folder, each written aside and swapped in by rename."""

import json
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import duckdb

from anomaly_warehouse.quoting import identifier, literal

# BI drivers embed old versions of DuckDB, which cannot open a newer format.
STORAGE_VERSION = "v1.0.0"
VERSIONS_FILE = ".versions.json"


@dataclass(frozen=True)
class Mart:
    name: str
    relation: str
    version: str
    description: str
    columns: Mapping[str, str]


def stamp(path: Path) -> list[int] | None:
    """Tells whether a published file is still the one that was written."""
    return [path.stat().st_size, path.stat().st_mtime_ns] if path.exists() else None


def obstacles(connection: duckdb.DuckDBPyConnection, folder: Path) -> Iterator[str]:
    """What a user keeps where a publication would go."""
    remedy = "which publishing would replace. Set ANOMALY_WAREHOUSE to another folder."
    for (path,) in connection.execute("select path from duckdb_databases()").fetchall():
        if path and Path(path).resolve() == (folder / "anomalies.duckdb").resolve():
            yield f"The profile opens {path}, {remedy}"
    parquet = folder / "parquet"
    if any(parquet.glob("*")) and not (parquet / VERSIONS_FILE).exists():
        yield f"{parquet} holds files that no build wrote, {remedy}"


def recover(folder: Path) -> None:
    """Undo what a killed publication left: drafts, and a Parquet folder caught mid-swap."""
    for retired in folder.glob(".retired-*"):
        current = folder / retired.name.removeprefix(".retired-")
        if current.exists():
            shutil.rmtree(retired)
        else:
            retired.rename(current)
    shutil.rmtree(folder / ".draft", ignore_errors=True)


def publish(
    connection: duckdb.DuckDBPyConnection, marts: Sequence[Mart], folder: Path, suffix: str
) -> Path:
    """Write anomalies<suffix>.duckdb and parquet<suffix>/. Unchanged marts are carried over."""
    database, parquet = folder / f"anomalies{suffix}.duckdb", folder / f"parquet{suffix}"
    draft = folder / ".draft"
    draft_database, draft_parquet = draft / database.name, draft / parquet.name
    recover(folder)
    draft_parquet.mkdir(parents=True)
    try:
        unchanged = unchanged_marts(marts, database, parquet)
        if unchanged:
            shutil.copyfile(database, draft_database)
        write_database(connection, marts, unchanged, draft_database)
        for mart in marts:
            file = draft_parquet / f"{mart.name}.parquet"
            if mart.name in unchanged:
                carry_over(parquet / file.name, file)
            else:
                connection.execute(f"copy {mart.relation} to {literal(file)} (format parquet)")
        record = {
            "database": stamp(draft_database),
            "marts": {
                m.name: [m.version, stamp(draft_parquet / f"{m.name}.parquet")] for m in marts
            },
        }
        (draft_parquet / VERSIONS_FILE).write_text(json.dumps(record))
        for file in draft_parquet.iterdir():
            with file.open("r+b") as written:
                os.fsync(written.fileno())
        draft_database.replace(database)
        if parquet.exists():
            parquet.rename(folder / f".retired-{parquet.name}")
        draft_parquet.rename(parquet)
    finally:
        recover(folder)
    return database


def carry_over(published: Path, draft: Path) -> None:
    try:
        draft.hardlink_to(published)
    except OSError:  # exFAT and some network drives have no links
        shutil.copyfile(published, draft)


def unchanged_marts(marts: Sequence[Mart], database: Path, parquet: Path) -> set[str]:
    """The marts that the last publication already holds, if nothing has touched it since."""
    if not (parquet / VERSIONS_FILE).exists():
        return set()
    record = json.loads((parquet / VERSIONS_FILE).read_text())
    if record["database"] != stamp(database) or set(record["marts"]) != {m.name for m in marts}:
        return set()
    return {
        mart.name
        for mart in marts
        if record["marts"][mart.name] == [mart.version, stamp(parquet / f"{mart.name}.parquet")]
    }


def write_database(
    connection: duckdb.DuckDBPyConnection, marts: Sequence[Mart], unchanged: set[str], path: Path
) -> None:
    connection.execute(f"attach {literal(path)} as draft (storage_version '{STORAGE_VERSION}')")
    try:
        connection.execute("create schema if not exists draft.marts")
        for mart in marts:
            table = f"draft.marts.{identifier(mart.name)}"
            statements = [f"comment on table {table} is {literal(mart.description)}"] + [
                f"comment on column {table}.{identifier(column)} is {literal(description)}"
                for column, description in mart.columns.items()
            ]
            if mart.name not in unchanged:
                connection.execute(f"create or replace table {table} as from {mart.relation}")
            connection.execute(";".join(["begin", *statements, "commit"]))
        connection.execute("checkpoint draft")
    finally:
        connection.execute("detach draft")
