"""Reading every file of one layout as one typed table."""

import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import duckdb
import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.quoting import literal
from anomaly_warehouse.readers import scans
from anomaly_warehouse.readers.faults import explain
from anomaly_warehouse.readers.headers import Header, find_header
from anomaly_warehouse.readers.layouts import Layout
from anomaly_warehouse.readers.melting import melt
from anomaly_warehouse.readers.sources import Source
from anomaly_warehouse.readers.spellings import Spelling, spelling_of
from anomaly_warehouse.readers.unpacking import unpacked

Loader = Callable[[str], None]
"""Writes its rows as the table of the given name."""

EVERYTHING = "select * from typed"
# SQL for the name that a user gave a file or worksheet, without folders and endings.
FILE_STEM = r"""regexp_replace(
    regexp_extract(regexp_replace(nfc_normalize(file_name), '/Sheet\d$', ''), '[^/]*$'),
    '(?i)(\.(csv|tsv|txt|dat|parquet|pq|xlsx|xlsm|xls))?(\.gz)?$', ''
)"""


def sources_of(files: DuckDBPyRelation, folder: str, layout: str) -> list[Source]:
    """The files in use that the inventory lists under this folder and layout."""
    chosen = files.filter(f"is_used and folder = {literal(folder)} and layout = {literal(layout)}")
    rows = chosen.select("path, file_name, member").order("file_name").fetchall()
    return [Source(Path(path), file_name, member) for path, file_name, member in rows]


def read_table(
    session: DuckDBPyConnection,
    files: DuckDBPyRelation,
    folder: str,
    layout: Layout,
    query: str = EVERYTHING,
) -> DuckDBPyRelation:
    """The layout's columns and `file_name`, in a temporary table; empty if there is no file."""
    name = f"read_{uuid.uuid4().hex}"
    _load(session, files, folder, [(layout, query)], name, kind="temp table")
    return session.table(name)


def load_table(
    session: DuckDBPyConnection,
    files: DuckDBPyRelation,
    folder: str,
    layout: Layout,
    query: str = EVERYTHING,
) -> Loader:
    """Like `read_table` without the copy, for a `batched` model to return as it is.

    `query` selects from `typed`, and runs once for each batch of files or of their rows.
    """
    return load_tables(session, files, folder, [(layout, query)])


def load_tables(
    session: DuckDBPyConnection,
    files: DuckDBPyRelation,
    folder: str,
    reads: Sequence[tuple[Layout, str]],
) -> Loader:
    """Several layouts into one table. Their queries give the same columns."""
    return partial(_load, session, files, folder, reads)


def _load(
    session: DuckDBPyConnection,
    files: DuckDBPyRelation,
    folder: str,
    reads: Sequence[tuple[Layout, str]],
    table: str,
    kind: str = "table",
) -> None:
    layout, query = reads[0]
    session.execute(
        f"create or replace {kind} {table} as {_over(scans.empty_query(layout), query)}"
    )
    for layout, query in reads:
        for alike, spelling in _alike(sources_of(files, folder, layout.name), layout):
            with closing(unpacked(alike)) as batches:
                for batch, paths in batches:
                    try:
                        for typed in _typed(session, batch, paths, spelling):
                            session.execute(f"insert into {table} {_over(typed, query)}")
                    except (duckdb.Error, OSError, pa.ArrowException) as error:
                        batches.close()
                        raise explain(error, batch, spelling) from None


def _over(typed: str, query: str) -> str:
    return f"with typed as not materialized ({typed}) select * from ({query})"


def _alike(sources: list[Source], layout: Layout) -> list[tuple[dict[Source, Header], Spelling]]:
    """The files in groups that one query can read."""
    groups: dict[tuple[object, Spelling], dict[Source, Header]] = defaultdict(dict)
    for source in sources:
        header = find_header(source, [layout])
        if header is None:
            raise InputError(f"{source.file_name}: changed since it was listed. Run `dbt build`.")
        key = header.shape, spelling_of(source, header)
        groups[key][source] = replace(header, sample=header.sample[:1])
    return [(group, spelling) for (_, spelling), group in groups.items()]


def _typed(
    session: DuckDBPyConnection, files: dict[Source, Header], paths: list[Path], spelling: Spelling
) -> Iterator[str]:
    """Queries that together give the files' rows. Each holds until the next is asked for."""
    names, headers = [source.file_name for source in files], list(files.values())
    if not headers[0].melted:
        yield scans.typed_query(paths, names, headers[0], spelling)
        return
    for rows, cells in melt(paths, headers):
        session.register("melted_rows", rows)
        session.register("melted_cells", cells)
        yield scans.melted_query(names, headers[0], spelling)
        session.unregister("melted_rows").unregister("melted_cells")
