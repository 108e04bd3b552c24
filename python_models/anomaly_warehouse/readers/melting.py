"""Reading files that have a column for each series into a row for each cell.

Arrow does this because DuckDB reserves about 100 kB for each column and thread of a scan.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq

from anomaly_warehouse.readers.headers import Header

CELLS_PER_BATCH = 2**21
BLOCK_BYTES = 2**24


def melt(paths: Sequence[Path], headers: Sequence[Header]) -> Iterator[tuple[pa.Table, pa.Table]]:
    """Batches of the rows that have a filled cell, and of those cells. `row_key` joins them.

    The rows have `file_number`, and the declared columns under their positions: c0, c1...
    """
    rows, cells, n_rows, n_cells = [], [], 0, 0
    for number, (path, header) in enumerate(zip(paths, headers, strict=True)):
        declared = {f"c{i}": i for i in header.layout.positions(header.names).values()}
        names, positions = pa.array(header.names), np.array(header.melted, np.int32)
        kind = pa.float64() if header.melts_numbers else pa.string()
        for batch in _parquet_batches(path, header) if header.types else _csv_batches(path, header):
            columns = batch.columns
            values = pa.concat_arrays([_cast(columns[i], kind) for i in header.melted])
            column, row = np.divmod(np.flatnonzero(values.is_valid()), batch.num_rows)
            kept = np.flatnonzero(np.bincount(row))
            keys = {"row_key": n_rows + kept, "file_number": np.full(len(kept), number, np.int32)}
            rows.append(pa.table(keys | {c: columns[i].take(kept) for c, i in declared.items()}))
            cells.append(
                pa.table(
                    {
                        "row_key": n_rows + row,
                        "column_name": pa.DictionaryArray.from_arrays(positions[column], names),
                        "column_position": positions[column],
                        "cell": values.drop_null(),
                    }
                )
            )
            n_rows, n_cells = n_rows + batch.num_rows, n_cells + len(row)
            if n_cells >= CELLS_PER_BATCH:
                yield pa.concat_tables(rows), pa.concat_tables(cells)
                rows, cells, n_cells = [], [], 0
    if n_cells:
        yield pa.concat_tables(rows), pa.concat_tables(cells)


def _cast(column: pa.Array, kind: pa.DataType) -> pa.Array:
    return column if column.type == kind else column.cast(kind, safe=False)


def _parquet_batches(path: Path, header: Header) -> Iterator[pa.RecordBatch]:
    with pq.ParquetFile(path, pre_buffer=False) as file:
        yield from file.iter_batches(CELLS_PER_BATCH // len(header.names))


def _csv_batches(path: Path, header: Header) -> Iterator[pa.RecordBatch]:
    if not header.sample:
        return
    names = [f"c{position}" for position in range(len(header.names))]
    yield from pyarrow.csv.open_csv(
        pa.OSFile(str(path)),
        pyarrow.csv.ReadOptions(
            use_threads=False,
            block_size=min(BLOCK_BYTES, path.stat().st_size + 1),
            skip_rows=header.lines_above_data,
            column_names=names,
        ),
        pyarrow.csv.ParseOptions(delimiter=header.separator, newlines_in_values=True),
        pyarrow.csv.ConvertOptions(
            column_types=dict.fromkeys(names, pa.string()),
            null_values=[""],
            strings_can_be_null=True,
        ),
    )
