"""Reading every file of one layout as one typed table."""

import shutil
import tempfile
import uuid
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import duckdb
import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.folders import warehouse_folder
from anomaly_warehouse.quoting import literal
from anomaly_warehouse.readers import scans
from anomaly_warehouse.readers.faults import explain
from anomaly_warehouse.readers.headers import Header, find_header
from anomaly_warehouse.readers.layouts import Layout
from anomaly_warehouse.readers.melting import melt
from anomaly_warehouse.readers.sources import Source
from anomaly_warehouse.readers.spellings import Spelling, spelling_of
from anomaly_warehouse.readers.unpacking import on_disk

FILES_PER_SCAN = 500
ROWS_PER_BATCH = 122_880  # one DuckDB row group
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
    reads = [(layout, query)]
    failures: list[Exception] = []
    session.register(f"{name}_rows", _stream(session, files, folder, reads, failures))
    try:
        session.execute(f"create temp table {name} as select * from {name}_rows")
    except duckdb.Error as error:
        raise (failures[0] if failures else error) from None
    session.unregister(f"{name}_rows")
    return session.table(name)


def stream_table(
    session: DuckDBPyConnection,
    files: DuckDBPyRelation,
    folder: str,
    layout: Layout,
    query: str = EVERYTHING,
) -> pa.RecordBatchReader:
    """Like `read_table`, in one pass and without a copy, for a model to return as it is.

    `query` selects from `typed`, and runs once for each batch of files or of their rows.
    """
    return stream_tables(session, files, folder, [(layout, query)])


def stream_tables(
    session: DuckDBPyConnection,
    files: DuckDBPyRelation,
    folder: str,
    reads: Sequence[tuple[Layout, str]],
) -> pa.RecordBatchReader:
    """Several layouts as one stream. Their queries give the same columns."""
    return _stream(session, files, folder, reads, [])


def _stream(
    session: DuckDBPyConnection,
    files: DuckDBPyRelation,
    folder: str,
    reads: Sequence[tuple[Layout, str]],
    failures: list[Exception],
) -> pa.RecordBatchReader:
    """DuckDB wraps what a stream raises, so the error itself is also put in `failures`."""
    cursor = session.cursor()
    layout, query = reads[0]
    schema = cursor.sql(_over(scans.empty_query(layout), query)).to_arrow_table().schema
    work = [
        (alike, spelling, query)
        for layout, query in reads
        for alike, spelling in _alike(sources_of(files, folder, layout.name), layout)
    ]

    def batches() -> Iterator[pa.RecordBatch]:
        try:
            for job in work:
                for batch in _read(cursor, *job):
                    yield batch.cast(schema)
        except Exception as error:
            failures.append(error)
            raise
        finally:
            cursor.close()

    return pa.RecordBatchReader.from_batches(schema, batches())


def _over(typed: str, query: str) -> str:
    return f"with typed as not materialized ({typed}) select * from ({query})"


def _alike(
    sources: list[Source], layout: Layout
) -> Iterator[tuple[dict[Source, Header], Spelling]]:
    """Batches of files that one query can read."""
    groups: dict[tuple[object, Spelling], list[tuple[Source, Header]]] = defaultdict(list)
    for source in sources:
        header = find_header(source, [layout])
        if header is None:
            raise InputError(f"{source.file_name}: changed since it was listed. Run `dbt build`.")
        key = header.shape, spelling_of(source, header)
        groups[key].append((source, replace(header, sample=header.sample[:1])))
    for (_, spelling), group in groups.items():
        for start in range(0, len(group), FILES_PER_SCAN):
            yield dict(group[start : start + FILES_PER_SCAN]), spelling


def _read(
    cursor: DuckDBPyConnection, files: dict[Source, Header], spelling: Spelling, query: str
) -> Iterator[pa.RecordBatch]:
    with _scratch_folder() as scratch:
        paths = [
            on_disk(source, Path(scratch, str(number)), is_text=not header.types)
            for number, (source, header) in enumerate(files.items())
        ]
        names = [source.file_name for source in files]
        try:
            for typed in _typed(cursor, paths, names, list(files.values()), spelling):
                yield from cursor.sql(_over(typed, query)).to_arrow_reader(ROWS_PER_BATCH)
        except (duckdb.Error, OSError, pa.ArrowException) as error:
            raise explain(error, files, spelling) from None


def _typed(
    cursor: DuckDBPyConnection,
    paths: list[Path],
    names: list[str],
    headers: list[Header],
    spelling: Spelling,
) -> Iterator[str]:
    """Queries that together give the files' rows. Each holds until the next is asked for."""
    if not headers[0].melted:
        yield scans.typed_query(paths, names, headers[0], spelling)
        return
    for rows, cells in melt(paths, headers):
        cursor.register("melted_rows", rows)
        cursor.register("melted_cells", cells)
        yield scans.melted_query(names, headers[0], spelling)


def _scratch_root() -> Path:
    return warehouse_folder() / "unpacked"


def _scratch_folder() -> tempfile.TemporaryDirectory[str]:
    _scratch_root().mkdir(parents=True, exist_ok=True)
    return tempfile.TemporaryDirectory(dir=_scratch_root())


def clear_scratch() -> None:
    """Removes what a killed build left unpacked."""
    shutil.rmtree(_scratch_root(), ignore_errors=True)
