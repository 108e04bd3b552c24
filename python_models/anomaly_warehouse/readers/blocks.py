"""Splitting a text of stacked tables, as researchers publish them, into dated rows of numbers."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date

import numpy as np
from numpy.typing import NDArray

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers.cells import MISSING
from anomaly_warehouse.readers.sources import Source

MAX_TEXT_BYTES = 2**29
DATE = r"\d[\d./-]{3,}(?:[ T]00:00(?::00)?)?"
ROW_START = re.compile(rf'\s*"?{DATE}"?(?: *([,;\t|])[\s"]*| +)[-+]?[.,]?\d')
PROSE = re.compile(r"[A-Za-z]{2,} [A-Za-z]{2,}")
DECIMAL = re.compile(r"[-+]?\d*[.,]\d+")
YEAR_FIRST = re.compile(r"(1[89]\d\d|2[01]\d\d)(?:[-/]?(\d\d)(?:[-/]?(\d\d))?)?(?:\.0+|[ T].*)?")


@dataclass
class Block:
    """A run of dated rows, under the lines of text that lead up to it."""

    file_name: str
    separator: str
    heading: list[str]
    first_row: str
    lines: list[int] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)

    def refuse(self, row: int, cause: str) -> InputError:
        return InputError(f"{self.file_name}, line {self.lines[row]}: {cause}")

    def dates(self) -> tuple[str, NDArray[np.datetime64]]:
        """The frequency, and the last day of each row's period."""
        parsed = [self._date(row) for row in range(len(self.rows))]
        unit = parsed[0][0]
        for row, (other, _) in enumerate(parsed):
            if other != unit:
                raise self.refuse(row, f"{self.rows[row][0]!r} is unlike the table's first date.")
        days = np.array([day for _, day in parsed], dtype="datetime64[D]")
        gaps = np.diff(np.unique(days)).astype(int)
        frequency = {"Y": "annual", "M": "monthly", "D": "daily"}[unit]
        if unit == "D" and len(gaps) and (gap := np.median(gaps)) > 4:
            unit, frequency = ("M", "monthly") if gap > 25 else ("D", "weekly")
            if gap > 300:
                unit, frequency = "Y", "annual"
        return frequency, (days.astype(f"datetime64[{unit}]") + 1).astype("datetime64[D]") - 1

    def numbers(self, names: Sequence[str], missing: Sequence[float]) -> NDArray[np.float64]:
        """One column for each name, with NaN for empty cells and the `missing` codes."""
        values = np.empty((len(self.rows), len(names)))
        for row, (_, *cells) in enumerate(self.rows):
            if len(cells) < len(names) or any(map(str.strip, cells[len(names) :])):
                raise self.refuse(
                    row,
                    f"{len(cells)} values where the header has {len(names)} names. "
                    "The line is cut short or holds a stray separator.",
                )
            try:
                values[row] = cells[: len(names)]
            except ValueError:
                values[row] = np.inf
        for row in np.flatnonzero(np.isinf(values).any(axis=1)).tolist():
            cells = self.rows[row][1:]
            values[row] = [self._number(row, *x) for x in zip(names, cells, strict=False)]
        for code in missing:
            values[np.isclose(values, code, rtol=1e-6)] = np.nan
        return values

    def _date(self, row: int) -> tuple[str, str]:
        text = self.rows[row][0].strip()
        try:
            if found := YEAR_FIRST.fullmatch(text):
                day = date(*(int(part or 1) for part in found.groups()))
                return "D" if found[3] else "M" if found[2] else "Y", day.isoformat()
        except ValueError:
            pass
        raise self.refuse(row, f"{text!r} is not a date. Write YYYYMMDD, YYYYMM or YYYY.")

    def _number(self, row: int, name: str, cell: str) -> float:
        text = cell.strip()
        if text.lower() in MISSING:
            return np.nan
        # No figure in these tables reaches a thousand, so a comma is a decimal mark.
        if re.fullmatch(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d\d?)?", text):
            return float(text.replace(",", "."))
        raise self.refuse(row, f"column {name!r} holds {text[:80]!r}, which is not a number.")


def read_lines(source: Source) -> list[str]:
    """Only the prose of these files has other than ASCII, so a stray byte does no harm."""
    with source.open() as stream:
        content = stream.read(MAX_TEXT_BYTES + 1)
    if len(content) > MAX_TEXT_BYTES:
        raise InputError(f"{source.file_name}: over the limit of {MAX_TEXT_BYTES >> 20} MiB.")
    return list(io.TextIOWrapper(io.BytesIO(content), "utf-8-sig", "replace"))


def separator_of(lines: Iterable[str]) -> str | None:
    """What follows the date in most rows, or None if no line is a dated row of numbers."""
    marks = Counter(found[1] or " " for line in lines if (found := ROW_START.match(line)))
    return marks.most_common(1)[0][0] if marks else None


def split(line: str, separator: str) -> list[str]:
    if separator == " ":
        return line.split()
    if '"' in line:
        return next(csv.reader([line[: csv.field_size_limit()]], delimiter=separator))
    return line.rstrip("\r\n").split(separator)


def split_blocks(file_name: str, lines: Sequence[str]) -> list[Block]:
    """Text ends a table, and blank lines do not: spreadsheets add and drop them."""
    separator = separator_of(lines)
    if separator is None:
        raise InputError(f"{file_name}: no line holds a date followed by numbers.")
    blocks: list[Block] = []
    heading: list[str] = []
    for number, line in enumerate(lines, start=1):
        if not line.strip(f'{separator}" \t\r\n\x1a'):
            continue
        cells = split(line, separator)
        is_in_table = bool(blocks) and not heading
        if re.fullmatch(DATE, cells[0].strip()) and (is_in_table or not PROSE.search(line)):
            if not is_in_table:
                blocks.append(Block(file_name, separator, heading, line))
                heading = []
            blocks[-1].lines.append(number)
            blocks[-1].rows.append(cells)
        elif _has_figures(cells):
            raise InputError(f"{file_name}, line {number}: {cells[0][:80]!r} is not a date.")
        else:
            heading.append(line.rstrip("\r\n"))
    if not blocks:
        raise InputError(f"{file_name}: no line begins with a date.")
    return blocks


def _has_figures(cells: list[str]) -> bool:
    """Whether a line is a row of a table. A header may number its columns, but not in decimals."""
    filled = [cell.strip() for cell in cells[1:] if cell.strip()]
    return 2 * sum(bool(DECIMAL.fullmatch(cell)) for cell in filled) >= max(len(filled), 1)
