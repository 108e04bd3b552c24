"""Results as Arrow tables, which keep their types when they are empty."""

from collections.abc import Iterable, Mapping
from typing import Any

import pyarrow as pa

Row = Mapping[str, Any]


def schema(*, text: str = "", flags: str = "", counts: str = "", figures: str = "") -> pa.Schema:
    """A schema from the names of each kind of column, separated by spaces."""
    kinds = {pa.string(): text, pa.bool_(): flags, pa.int32(): counts, pa.float64(): figures}
    return pa.schema([(name, kind) for kind, names in kinds.items() for name in names.split()])


def table(rows: Iterable[Row], columns: pa.Schema) -> pa.Table:
    """NaN, and a column that a row lacks, become null."""
    listed = list(rows)
    cells = {name: [row.get(name) for row in listed] for name in columns.names}
    return from_columns(cells, columns)


def from_columns(cells: Mapping[str, Any], columns: pa.Schema) -> pa.Table:
    """NaN becomes null."""
    arrays = [pa.array(cells[field.name], field.type, from_pandas=True) for field in columns]
    return pa.table(arrays, schema=columns)
