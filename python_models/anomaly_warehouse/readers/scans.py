"""The queries that read a batch of files of one shape into typed rows."""

import glob
from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa

from anomaly_warehouse.quoting import identifier, literal, literals
from anomaly_warehouse.readers import cells
from anomaly_warehouse.readers.cells import SQL_TYPES
from anomaly_warehouse.readers.headers import Header, is_numeric
from anomaly_warehouse.readers.layouts import Column, Layout
from anomaly_warehouse.readers.sources import MAX_LINE_BYTES
from anomaly_warehouse.readers.spellings import Spelling

MELTED_TYPES = {
    "column_name": "varchar",
    "column_position": "integer",
    "value": "double",
    "has_percent_sign": "boolean",
}


def empty_query(layout: Layout) -> str:
    """The columns of a typed table, without rows."""
    types = {column.name: SQL_TYPES[column.kind] for column in layout.columns}
    types |= (MELTED_TYPES if layout.melts else {}) | {"file_name": "varchar"}
    return f"select {', '.join(f'null::{t} as {identifier(n)}' for n, t in types.items())} limit 0"


def typed_query(
    paths: Sequence[Path], file_names: Sequence[str], header: Header, spelling: Spelling
) -> str:
    """The layout's columns and `file_name`. A cell that does not parse stops the query."""
    used = header.layout.positions(header.names).values()
    is_filled = " or ".join(f"c{position} is not null" for position in used)
    rows = f"(select * from ({_raw_query(paths, header)}) where {is_filled})"
    return _declared(rows, file_names, header, spelling)


def melted_query(file_names: Sequence[str], header: Header, spelling: Spelling) -> str:
    """The same from the two tables of `melting`, as `melted_rows` and `melted_cells`."""
    rows = _declared("melted_rows", file_names, header, spelling, "row_key", "file_number")
    column, stored = header.layout.value, pa.float64() if header.melts_numbers else None
    value = cells.checked(column, "parsed", cells.as_text("cell", stored), "column_position")
    has_percent_sign = "false" if stored else "contains(cell, '%')"
    declared = ", ".join(identifier(column.name) for column in header.layout.columns)
    return f"""select * from (
        select {declared}, column_name, column_position, {value} as value,
            {has_percent_sign} as has_percent_sign, file_name
        from (select *, {_parsed(column, "cell", stored, spelling)} as parsed from melted_cells)
        inner join ({rows}) using (row_key)
    ) where value is not null"""


def _raw_query(paths: Sequence[Path], header: Header) -> str:
    """The files' cells as c0, c1..., with `file_number`."""
    files = literals(glob.escape(str(path)) for path in paths)
    names = [f"c{position}" for position in range(len(header.names))]
    if header.types:
        columns = ", ".join(f"#{i + 1} as {name}" for i, name in enumerate(names))
        scan = f"read_parquet([{files}], hive_partitioning = false)"
    else:
        columns = "*"
        scan = f"""read_csv([{files}],
            columns = {{{", ".join(f"{name}: 'varchar'" for name in names)}}},
            auto_detect = false, header = false, skip = {header.lines_above_data},
            delim = {literal(header.separator)}, quote = '"', escape = '"', compression = 'none',
            max_line_size = {MAX_LINE_BYTES}, hive_partitioning = false)"""
    return f"select {columns}, file_index::integer as file_number from {scan}"


def _declared(
    rows: str, file_names: Sequence[str], header: Header, spelling: Spelling, *kept: str
) -> str:
    found = header.layout.positions(header.names)
    parsed, typed = [], [*kept]
    for column in header.layout.columns:
        value = f"null::{SQL_TYPES[column.kind]}"
        if (i := found.get(column.name)) is not None:
            stored = header.types[i] if header.types else None
            parsed.append(f"{_parsed(column, f'c{i}', stored, spelling, i)} as p{i}")
            value = cells.checked(column, f"p{i}", cells.as_text(f"c{i}", stored), str(i))
        typed.append(f"{value} as {identifier(column.name)}")
    name = f"[{literals(file_names)}][file_number + 1]"
    typed.append(f"{literal(file_names[0]) if len(file_names) == 1 else name} as file_name")
    return f"select {', '.join(typed)} from (select *, {', '.join(parsed)} from {rows})"


def _parsed(
    column: Column,
    raw: str,
    stored: pa.DataType | None,
    spelling: Spelling,
    position: int | None = None,
) -> str:
    text = cells.as_text(raw, stored)
    if column.kind == "text":
        return cells.parse_text(text)
    if column.kind == "date":
        is_year_last = position in spelling.year_last
        day = cells.parse_date(text, is_day_first=spelling.is_day_first, is_year_last=is_year_last)
        if column.day_of_year:
            year = rf"regexp_extract({text}, '^\s*(\d{{4}})(\.0)?\s*$', 1)"
            day = f"coalesce(try_cast({year} || '-{column.day_of_year}' as date), {day})"
        return cells.stored_date(raw, stored) or day
    if is_numeric(stored):
        return f"{raw}::double"
    return cells.parse_number(column, text, spelling)
