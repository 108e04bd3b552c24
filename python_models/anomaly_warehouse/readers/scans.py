"""The query that reads a batch of files with one header into typed rows."""

import glob
import re
from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa

from anomaly_warehouse.readers import cells
from anomaly_warehouse.readers.cells import SQL_TYPES, literal, literals
from anomaly_warehouse.readers.headers import MAX_LINE_BYTES, Header
from anomaly_warehouse.readers.layouts import Column, Layout

MELTED = Column("value", "number")


def empty_query(layout: Layout) -> str:
    """The columns of `typed_query`, without rows."""
    types = {column.name: SQL_TYPES[column.kind] for column in layout.columns}
    if layout.melts:
        types |= {"column_name": "varchar", "column_position": "integer", "value": "double"}
    types["file_name"] = "varchar"
    return f"select {', '.join(f'null::{t} as {_quoted(n)}' for n, t in types.items())} limit 0"


def raw_query(paths: Sequence[Path], header: Header) -> str:
    """The files' cells as c0, c1..., with `file_number`, and without empty rows."""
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
            encoding = '{header.layout.encoding}', max_line_size = {MAX_LINE_BYTES},
            hive_partitioning = false)"""
    used = list(header.layout.positions(header.names).values())
    if header.layout.melts:
        used += header.layout.melted(header.names)
    is_filled = ", ".join(f"c{position} is not null or null" for position in used)
    return f"""select * from (select {columns}, file_index::integer as file_number from {scan})
        where coalesce({is_filled})"""


def date_cells(header: Header) -> list[str]:
    """The text of each date column that may hold dates with the year last."""
    found = header.layout.positions(header.names)
    positions = [
        found[c.name] for c in header.layout.columns if c.kind == "date" and c.name in found
    ]
    if header.types:
        positions = [i for i in positions if "string" in str(header.types[i])]
    elif not any(re.match(cells.YEAR_LAST, cell) for cell in cells.sample_cells(header, "date")):
        return []
    return [f"trim(c{position})" for position in positions]


def day_order_query(paths: Sequence[Path], header: Header) -> str:
    """For each file that shows it, whether the day comes before the month."""
    first, second = (
        f"try_cast(regexp_extract(cell, '{cells.YEAR_LAST}', {part}) as integer)" for part in (1, 2)
    )
    return f"""select file_number, max({first}) > 12
        from (
            select file_number, unnest([{", ".join(date_cells(header))}]) as cell
            from ({raw_query(paths, header)})
        )
        group by file_number
        having (max({first}) > 12) != (max({second}) > 12)"""


def typed_query(
    paths: Sequence[Path],
    file_names: Sequence[str],
    header: Header,
    *,
    decimal_mark: str | None,
    is_day_first: bool | None,
) -> str:
    """The layout's columns and `file_name`. A cell that does not parse stops the query."""

    def parse(column: Column, raw: str, stored: pa.DataType | None) -> str:
        text = cells.as_text(raw, stored)
        if column.kind == "text":
            return (
                f"case when {text} like ' %' or {text} like '% ' then trim({text}) else {text} end"
            )
        if column.kind == "date":
            if column.day_of_year:
                text = rf"regexp_replace({text}, '^\s*(\d{{4}})(\.0)?$', '\1-{column.day_of_year}')"
            return cells.stored_date(raw, stored) or cells.parse_date(
                text, is_day_first=is_day_first
            )
        if cells.is_numeric(stored):
            return f"{raw}::double"
        return cells.parse_number(text, decimal_mark)

    layout = header.layout
    found = layout.positions(header.names)
    rows = raw_query(paths, header)
    parsed, typed = [], []
    for column in layout.columns:
        value = f"null::{SQL_TYPES[column.kind]}"
        if (i := found.get(column.name)) is not None:
            stored = header.types[i] if header.types else None
            parsed.append(f"{parse(column, f'c{i}', stored)} as p{i}")
            value = cells.checked(column, f"p{i}", cells.as_text(f"c{i}", stored), str(i))
        typed.append(f"{value} as {_quoted(column.name)}")
    if layout.melts:
        melted = layout.melted(header.names)
        is_numeric = header.types and all(cells.is_numeric(header.types[i]) for i in melted)
        stored = pa.float64() if is_numeric else None
        cast = "double" if is_numeric else "varchar"
        rows = f"""select {", ".join(f"c{i}" for i in found.values())}, file_number,
            unnest([{", ".join(f"c{i}::{cast}" for i in melted)}]) as cell,
            unnest({melted}) as position
            from ({rows})"""
        parsed.append(f"{parse(MELTED, 'cell', stored)} as parsed")
        value = cells.checked(MELTED, "parsed", cells.as_text("cell", stored), "position")
        typed += [
            f"[{literals(header.names)}][position + 1] as column_name",
            "position as column_position",
            f"{value} as value",
        ]
    name = f"[{literals(file_names)}][file_number + 1]"
    typed.append(f"{literal(file_names[0]) if len(paths) == 1 else name} as file_name")
    query = f"select {', '.join(typed)} from (select *, {', '.join(parsed)} from ({rows}))"
    return f"select * from ({query}) where value is not null" if layout.melts else query


def _quoted(name: str) -> str:
    return f'"{name}"'
