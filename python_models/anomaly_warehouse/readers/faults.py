"""Finding the file, line and cause, once reading has failed."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence

import duckdb

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers.cells import BAD_CELL, MISSING, YEAR_LAST
from anomaly_warehouse.readers.headers import Header
from anomaly_warehouse.readers.sources import Source


def explain(error: Exception, sources: Sequence[Source], header: Header) -> Exception:
    """The error in the user's terms, or unchanged if the files are not its cause."""
    message = str(error)
    if BAD_CELL in message:
        cell, _ = json.JSONDecoder().raw_decode(message.split(BAD_CELL, 1)[1])
        source, position, text = sources[cell["file"]], cell["position"], cell["text"]
        line = "" if header.types else _line_of_cell(source, header, position, text)
        cause = _cause(cell["kind"], text.strip())
        return InputError(f"{source.file_name}{line}, column {header.names[position]!r}: {cause}")
    if isinstance(
        error, duckdb.OutOfMemoryException | duckdb.ParserException | duckdb.BinderException
    ):
        return error
    if not header.types:
        for source in sources:
            if fault := _broken_line(source, header):
                return InputError(f"{source.file_name}, {fault}")
    others = f" (or one of {len(sources) - 1} files like it)" if len(sources) > 1 else ""
    return InputError(f"{sources[0].file_name}{others} cannot be read: {message[:500]}")


def _cause(kind: str, text: str) -> str:
    if text.lower() in MISSING:
        return "the cell is empty, and every row needs this value."
    shown = repr(text[:80])
    if kind == "date":
        if re.match(YEAR_LAST, text):
            return (
                f"{shown} is no date, or the file does not show whether the day or the month "
                "comes first. Write dates as YYYY-MM-DD."
            )
        return f"{shown} is not a date with a four-digit year. Write dates as YYYY-MM-DD."
    if text.endswith("%"):
        return f"{shown} has a percent sign. Write 1.5% as 0.015."
    if re.fullmatch(r"[-+]?\d[\d.,'\s]*", text):
        return (
            f"{shown} has a thousands separator or an unclear decimal mark. "
            "Write numbers as 1234.5."
        )
    return f"{shown} is not a finite number. Write numbers as -1234.5, or leave the cell empty."


def _lines(source: Source, header: Header) -> Iterator[str]:
    with source.open() as stream:
        yield from io.TextIOWrapper(stream, header.layout.encoding, "surrogateescape", newline="")


def _line_of_cell(source: Source, header: Header, position: int, text: str) -> str:
    for number, line in enumerate(_lines(source, header), start=1):
        if number > header.lines_above_data and text in line:
            row = next(csv.reader([line], delimiter=header.separator), [])
            if any(row) and row[position : position + 1] == [text]:
                return f", line {number}"
    return ""


def _broken_line(source: Source, header: Header) -> str | None:
    reader = csv.reader(_lines(source, header), delimiter=header.separator, strict=True)
    width, line = len(header.names), 1
    try:
        for row in reader:
            if line > header.lines_above_data and row:
                text = "".join(row)
                if not text.isascii() and re.search("[\udc80-\udcff]", text):
                    return f"line {line}: not UTF-8 text. Save the file as CSV in UTF-8."
                if len(row) < width or any(row[width:]):
                    return (
                        f"line {line}: {len(row)} cells where the header has {width}, "
                        f"in {header.separator.join(row)[:80]!r}. The line is cut short, "
                        "holds a stray separator or is not part of the table."
                    )
            line = reader.line_num + 1
    except csv.Error as error:
        return f"line {line}: a quotation mark is out of place ({error})."
    return _changed_line_end(source, header)


def _changed_line_end(source: Source, header: Header) -> str | None:
    endings = set()
    for number, line in enumerate(_lines(source, header), start=1):
        endings.add(line[len(line.rstrip("\r\n")) :])
        if len(endings - {""}) > 1:
            return f"line {number}: Windows and Unix line ends are mixed. Save the file again."
    return None
