"""Finding the file, line and cause, once reading has failed."""

import csv
import json
import re
from collections.abc import Mapping

import duckdb

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers.cells import BAD_CELL, MISSING
from anomaly_warehouse.readers.headers import NOT_UTF_8, Header
from anomaly_warehouse.readers.sources import Source
from anomaly_warehouse.readers.spellings import YEAR_LAST, Spelling

NOT_THE_FILES = (
    *(duckdb.OutOfMemoryException, duckdb.InterruptException, duckdb.FatalException),
    *(duckdb.ParserException, duckdb.BinderException),
)


def explain(error: Exception, files: Mapping[Source, Header], spelling: Spelling) -> Exception:
    """The error in the user's terms, or unchanged if the files are not its cause."""
    message = str(error)
    if BAD_CELL in message:
        cell, _ = json.JSONDecoder().raw_decode(message.split(BAD_CELL, 1)[1])
        source, header = list(files.items())[cell["file"]]
        position, text = cell["position"], cell["text"]
        line = "" if header.types else _line_of_cell(source, header, position, text)
        cause = _cause(cell["kind"], text.strip(), header, position, spelling)
        return InputError(f"{source.file_name}{line}, column {header.names[position]!r}: {cause}")
    if isinstance(error, NOT_THE_FILES) or "Could not write" in message:
        return error
    for source, header in files.items():
        if not header.types and (fault := _broken_line(source, header)):
            return InputError(f"{source.file_name}, {fault}")
    others = f" (or one of {len(files) - 1} files like it)" if len(files) > 1 else ""
    return InputError(f"{next(iter(files)).file_name}{others} cannot be read: {message[:500]}")


def _cause(kind: str, text: str, header: Header, position: int, spelling: Spelling) -> str:
    if text.lower() in MISSING:
        return "the cell is empty, and every row needs this value."
    if text == header.names[position]:
        return "the header is repeated. Keep each table in a file of its own."
    if kind == "date":
        return f"{text[:80]!r} {_date_cause(text, position, spelling)} Write dates as YYYY-MM-DD."
    cause = "is not a finite number. Write numbers as -1234.5, or leave the cell empty."
    if text.endswith("%"):
        cause = "has a percent sign, which this column does not take."
    elif re.fullmatch(r"[-+$(]*\d[\d.,'\s]*\)?", text, re.ASCII):
        cause = "has a thousands separator or an unclear decimal mark. Write numbers as 1234.5."
    elif position in header.melted and not re.search(r"\d|^#|^[-+]?inf", text, re.IGNORECASE):
        cause = "is not a number. Each further column is read as one series: remove those of text."
    return f"{text[:80]!r} {cause}"


def _date_cause(text: str, position: int, spelling: Spelling) -> str:
    is_year_last = bool(re.match(YEAR_LAST, text))
    if is_year_last != (position in spelling.year_last) and re.search(r"\d{4}", text):
        return (
            "is spelled unlike other dates in its column. A spreadsheet leaves such a mix when it "
            "swaps the day and month of some: start again from the original file."
        )
    if is_year_last and spelling.is_day_first is None:
        return "is unclear: no day above 12 shows whether the day or the month comes first."
    if is_year_last:
        first = "day" if spelling.is_day_first else "month"
        return f"is no date with the {first} first, as an earlier date in the file has it."
    if re.fullmatch(r"\d{4,5}([.,]\d+)?", text):
        return "is a bare year or a spreadsheet's serial number, not a date."
    return "is not a date with a four-digit year."


def _line_of_cell(source: Source, header: Header, position: int, text: str) -> str:
    for number, line in enumerate(source.lines(), start=1):
        if number > header.lines_above_data and text in line:
            row = next(csv.reader([line], delimiter=header.separator), [])
            if "".join(row).strip() and row[position : position + 1] == [text]:
                return f", line {number}"
    return ""


def _broken_line(source: Source, header: Header) -> str | None:
    lines = (
        line if number > header.lines_above_data else "\n"
        for number, line in enumerate(source.lines(), start=1)
    )
    reader = csv.reader(lines, delimiter=header.separator, strict=True)
    width, line = len(header.names), 1
    try:
        for row in reader:
            text = "".join(row)
            if not text.isascii() and re.search("[\udc80-\udcff]", text):
                return f"line {line}: {NOT_UTF_8}"
            # DuckDB passes over empty cells beyond the header's, and Arrow does not.
            is_ragged = header.melted and len(row) > width
            if text.strip(" \t\x1a") and (len(row) < width or any(row[width:]) or is_ragged):
                return (
                    f"line {line}: {len(row)} cells where the header has {width}, "
                    f"in {header.separator.join(row)[:80]!r}. The line is cut short, "
                    "holds a stray separator or is not part of the table."
                )
            line = reader.line_num + 1
    except csv.Error as error:
        return f"line {line}: a quotation mark is out of place ({error})."
    return None
