"""How a file writes its numbers and dates. Only what its cells prove is taken as known."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import pyarrow as pa
import pyarrow.parquet as pq

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers.headers import SAMPLE_LINES, Header
from anomaly_warehouse.readers.sources import Source

# 01/02/2020 and the like, where only the rest of the file tells the day from the month.
YEAR_LAST = r"^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4})(?:[ T].*)?$"
# 1,234 and 1.234 prove nothing: they may be thousands.
UNCLEAR_NUMBER = r"[-+]?[1-9]\d{0,2}[.,]\d{3}"
DECIMALS = re.compile(r"[-+]?[\d.,]*([.,])\d+([eE][-+]?\d+)?")
EARLY_JANUARY = re.compile(r"(\d{4})-01-(0[1-9]|1[0-2])")


@dataclass(frozen=True)
class Spelling:
    """None is unknown. `year_last` has the positions of the columns that write 31/01/2020.

    With `may_group_by_points`, 1.234 is unclear as long as the decimal mark is unknown.
    """

    decimal_mark: str | None
    may_group_by_points: bool
    is_day_first: bool | None
    year_last: frozenset[int]


def spelling_of(source: Source, header: Header) -> Spelling:
    """Reads on past the first rows only while they leave something open."""
    _refuse_swapped_months(source, header)
    mark = _decimal_mark(source, header)
    may_group_by_points = mark is None and header.separator not in ("", ",")
    return Spelling(mark, may_group_by_points, *_day_order(source, header))


def _decimal_mark(source: Source, header: Header) -> str | None:
    if header.types or source.is_sheet:  # numbers are stored as such, whatever text says
        return None
    if header.separator == "," and not any('"' in line for line in header.sample):
        return "."
    marks = set()
    for count, row in enumerate(_rows(source, header, header.positions("number"))):
        for cell in row:
            if "." in cell or "," in cell:
                bare = re.sub(r"[\s$%()'\u2019\u2212]", "", cell)
                found = DECIMALS.fullmatch(bare)
                if found and bare.count(found[1]) == 1 and not re.fullmatch(UNCLEAR_NUMBER, bare):
                    marks.add(found[1])
                    break
        if marks and count >= SAMPLE_LINES:
            break
    return marks.pop() if len(marks) == 1 else None


def _day_order(source: Source, header: Header) -> tuple[bool | None, frozenset[int]]:
    """The first day above 12 decides. A date in the other order then fails to parse."""
    positions, pattern = header.positions("date"), re.compile(YEAR_LAST)
    is_day_first, year_last, has_dates = None, set(), False
    for count, row in enumerate(_rows(source, header, positions)):
        for position, cell in zip(positions, row, strict=True):
            has_dates |= len(cell) > len("1990.0")
            if found := pattern.match(cell):
                year_last.add(position)
                if is_day_first is None and max(int(found[1]), int(found[2])) > 12:
                    is_day_first = int(found[1]) > 12
        is_open = is_day_first is None and (year_last or not has_dates)
        if count >= SAMPLE_LINES and not is_open:
            break
    return is_day_first, frozenset(year_last)


def _refuse_swapped_months(source: Source, header: Header) -> None:
    """A program that took 01/02, 01/03... for January's days has swapped them for good."""
    positions = header.positions("date")[:1]
    years, days = set(), set()
    for (cell,) in _rows(source, header, positions):
        if found := EARLY_JANUARY.match(cell):
            years.add(found[1])
            days.add(found[2])
        elif cell:
            return
    if len(years) > 1 and days >= {"01", "04", "07", "10"}:
        raise InputError(
            f"{source.file_name}, column {header.names[positions[0]]!r}: every date is from 1 to "
            "12 January, so the program that saved the file has swapped days and months."
        )


def _rows(source: Source, header: Header, positions: Sequence[int]) -> Iterator[list[str]]:
    """These cells of each whole row. Faults are left for the query to meet."""
    if not positions:
        return
    try:
        if header.types:
            with source.open() as stream:
                file = pq.ParquetFile(stream, pre_buffer=False)
                names = [file.schema_arrow.names[position] for position in positions]
                for batch in file.iter_batches(2 * SAMPLE_LINES, columns=names):
                    for cells in zip(*(batch[name].to_pylist() for name in names), strict=True):
                        yield [str(cell or "").strip() for cell in cells]
        else:
            lines = islice(source.lines(), header.lines_above_data, None)
            for row in csv.reader(lines, delimiter=header.separator, skipinitialspace=True):
                if len(row) >= len(header.names):
                    yield [row[position].strip() for position in positions]
    except (csv.Error, pa.ArrowException, OSError):
        return
