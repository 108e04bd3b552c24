"""Finding a table's header, and with it the layout and the separator."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NoReturn

import pyarrow as pa
import pyarrow.parquet as pq

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers.layouts import Kind, Layout, plain
from anomaly_warehouse.readers.sources import Source

MAX_COLUMNS = 50_000
MAX_TITLE_LINES = 30
SAMPLE_LINES = 50
SEPARATORS = (",", ";", "\t", "|")
NOT_UTF_8 = "not UTF-8 text. Save the file as CSV in UTF-8."


@dataclass(frozen=True)
class Header:
    """The top of a table. Parquet files have `types`, and text files a `separator`."""

    layout: Layout
    names: tuple[str, ...]
    separator: str = ""
    lines_above_data: int = 0
    types: tuple[pa.DataType, ...] = ()
    sample: Sequence[str] = field(default=(), compare=False)

    @cached_property
    def melted(self) -> tuple[int, ...]:
        return tuple(self.layout.melted(self.names)) if self.layout.melts else ()

    @property
    def melts_numbers(self) -> bool:
        """Whether the melted cells are all stored as numbers, and need no parsing."""
        return bool(self.types) and all(is_numeric(self.types[i]) for i in self.melted)

    @property
    def shape(self) -> tuple[object, ...]:
        """Equal for files that one query can read, whatever their columns are called."""
        found = tuple(self.layout.positions(self.names).items())
        return (
            self.separator,
            self.lines_above_data,
            self.types,
            len(self.names),
            found,
            self.melted,
        )

    def positions(self, kind: Kind) -> list[int]:
        """Where the columns of this kind stand."""
        found = self.layout.positions(self.names)
        declared = [
            found[c.name] for c in self.layout.columns if c.kind == kind and c.name in found
        ]
        return [*declared, *self.melted] if kind == "number" else declared


def find_header(source: Source, layouts: Sequence[Layout]) -> Header | None:
    """The first header in the file that matches one of the layouts."""
    schema = _parquet_schema(source)
    found: Iterator[Header]
    if schema is not None:
        names = tuple(map(_name, schema.names))
        found = (
            Header(layout, names, types=tuple(schema.types))
            for layout in layouts
            if not layout.header_labels and layout.matches(names)
        )
    else:
        found = _text_headers(first_lines(source), layouts)
    header = next(found, None)
    if header and _has_unnamed_index(header):  # a title that starts in the second cell fits too
        header = next((other for other in found if not _has_unnamed_index(other)), header)
    if header:
        _check_names(source, header)
    return header


def is_numeric(stored: pa.DataType | None) -> bool:
    checks = (pa.types.is_floating, pa.types.is_integer, pa.types.is_decimal)
    return stored is not None and any(check(stored) for check in checks)


def first_lines(source: Source) -> list[str]:
    return list(islice(source.lines(), MAX_TITLE_LINES + SAMPLE_LINES))


def looks_like_table(source: Source) -> bool:
    """Whether the lines have equal numbers of cells, and figures among them, as prose has not."""
    if _parquet_schema(source) is not None:
        return True
    lines = [line.replace("\0", "") for line in first_lines(source) if line.strip()]
    for separator in SEPARATORS:
        rows = [_cells(line, separator) for line in lines]
        widths = Counter(
            len(row) for row in rows if any(re.fullmatch(r"[-+\d.,/]*\d", cell) for cell in row)
        )
        if any(width > 1 and count >= len(rows) / 2 for width, count in widths.items()):
            return True
    return False


def refuse_unrecognised(source: Source, layouts: Sequence[Layout]) -> NoReturn:
    """Names what the file starts with, and what the nearest layout misses in it."""
    schema = _parquet_schema(source)
    if schema is not None:
        rows = [schema.names]
    else:
        lines = first_lines(source)
        if any("\0" in line for line in lines):
            raise InputError(f"{source.file_name}: {NOT_UTF_8}")
        rows = [_cells(line, mark) for line in lines[:MAX_TITLE_LINES] for mark in SEPARATORS]
    if not any(map(any, rows)):
        raise InputError(f"{source.file_name}: the file is empty. Download it again or remove it.")
    widest = max(rows, key=len)
    message = f"{source.file_name}: no reader recognises the header {str(widest)[:300]}."
    if near := [layout for layout in layouts if layout.lacks(widest)]:
        nearest = max(near, key=lambda x: (len(x.positions(widest)), -len(x.lacks(widest))))
        message += f" To be read as {nearest.name}, it needs: {', '.join(nearest.lacks(widest))}."
    raise InputError(f"{message} Correct the file, or move it out of the data folder.")


def _parquet_schema(source: Source) -> pa.Schema | None:
    with source.open() as stream:
        if stream.read(4) != b"PAR1":
            return None
        try:
            return pq.read_schema(stream)
        except (pa.ArrowInvalid, OSError) as error:
            raise InputError(
                f"{source.file_name}: the Parquet file is truncated or damaged ({error})"
            ) from None


def _name(text: str) -> str:
    """macOS writes an accent as a character of its own."""
    return unicodedata.normalize("NFC", text.strip())


def _cells(line: str, separator: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:  # a cell of over 128 kB: this is not the file's separator
        return []
    return [cell.strip() for cell in cells]


def _text_headers(lines: list[str], layouts: Sequence[Layout]) -> Iterator[Header]:
    for start, line in enumerate(lines[: MAX_TITLE_LINES + 1]):
        separator = max(SEPARATORS, key=lambda mark: len(_cells(line, mark)))
        cells = _cells(line, separator)
        if not any(cells):
            continue
        for layout in layouts:
            names, end = cells, start + 1
            if layout.header_labels:
                end = start + len(layout.header_labels)
                names = _stacked_names([_cells(x, separator) for x in lines[start:end]], layout)
            if names and layout.matches(names):
                yield Header(layout, tuple(map(_name, names)), separator, end, sample=lines[end:])


def _stacked_names(rows: list[list[str]], layout: Layout) -> list[str]:
    """One name a column from a header of several rows, whose last label names the first column."""
    by_label = {plain(row[0]): row[1:] for row in rows if row}
    if set(by_label) != set(layout.header_labels):
        return []
    *levels, index = layout.header_labels
    parts = zip(*(by_label[level] for level in levels), strict=False)
    return [index, *("\n".join(part) for part in parts)]


def _has_unnamed_index(header: Header) -> bool:
    return not header.names[0] and 0 in header.layout.positions(header.names).values()


def _check_names(source: Source, header: Header) -> None:
    names, layout = header.names, header.layout
    if len(names) > MAX_COLUMNS:
        raise InputError(
            f"{source.file_name}: {len(names):,} columns, over the limit of {MAX_COLUMNS:,}. "
            "Split it into several files."
        )
    if re.search("[\udc80-\udcff]", "".join(names)):
        raise InputError(f"{source.file_name}, line {header.lines_above_data}: {NOT_UTF_8}")
    counts = Counter(map(plain, names))
    repeated = [names[i] for i in layout.positions(names).values() if counts[plain(names[i])] > 1]
    repeated = [name for name in repeated if name]
    if layout.melts:
        melted = Counter(names[i] for i in header.melted)
        repeated += [name for name, count in melted.items() if count > 1]
        unnamed = [i for i, name in enumerate(names) if i and not name]
        for line in header.sample if unnamed else ():
            row = _cells(line, header.separator)
            if filled := [i for i in unnamed if any(row[i : i + 1])]:
                raise InputError(f"{source.file_name}: column {filled[0] + 1} has no name.")
    if repeated:
        raise InputError(f"{source.file_name}: the header names column {repeated[0]!r} twice.")
