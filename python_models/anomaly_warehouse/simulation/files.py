"""Table files that grow a batch at a time."""

import gzip
import zipfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet


class TableFiles(ExitStack):
    """Appends rows to Parquet, CSV, tab-separated, gzip or zip files, by the name's ending."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self.writers: dict[str, Any] = {}

    def append(self, tables: dict[str, pd.DataFrame]) -> None:
        for name, frame in tables.items():
            table = _with_dates(pa.Table.from_pandas(frame, preserve_index=False))
            if name not in self.writers:
                writer = self._open(self.folder / name, table.schema)
                self.writers[name] = self.enter_context(writer)
            if len(table):
                self.writers[name].write_table(table)

    def _open(self, path: Path, schema: pa.Schema) -> Any:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".parquet":
            text = [field.name for field in schema if pa.types.is_large_string(field.type)]
            return pyarrow.parquet.ParquetWriter(path, schema, use_dictionary=text)
        stream: Any = self.enter_context(path.open("wb"))
        if path.suffix == ".gz":
            stream = self.enter_context(gzip.GzipFile(None, "wb", 1, stream, mtime=0))
        if path.suffix == ".zip":
            archive = zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
            member = Path(path.stem).with_suffix(".csv").name
            stream = self.enter_context(
                self.enter_context(archive).open(member, "w", force_zip64=True)
            )
        options = pyarrow.csv.WriteOptions(
            delimiter="\t" if path.suffix == ".txt" else ",",
            quoting_style="none",
            quoting_header="none",
        )
        return pyarrow.csv.CSVWriter(stream, schema, write_options=options)


def _with_dates(table: pa.Table) -> pa.Table:
    fields = [
        field.with_type(pa.date32()) if pa.types.is_timestamp(field.type) else field
        for field in table.schema
    ]
    return table.cast(pa.schema(fields))
