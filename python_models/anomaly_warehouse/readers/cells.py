"""SQL that turns a cell into text, a number or a date, or stops at one that is none."""

import csv
import re
from collections.abc import Iterable, Iterator

import pyarrow as pa

from anomaly_warehouse.readers.headers import Header
from anomaly_warehouse.readers.layouts import Column, Kind

BAD_CELL = "bad cell "
MISSING = ("", "na", "n/a", "#n/a", "nan", "nat", "null", "none", ".", "-")
SQL_TYPES: dict[Kind, str] = {"text": "varchar", "number": "double", "date": "date"}
# 01/02/2020 and the like, where only the rest of the file tells the day from the month.
YEAR_LAST = r"^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4})(?:[ T].*)?$"
YEAR_FIRST = r"^(\d{4})[/.-](\d{1,2})[/.-](\d{1,2})(?:[ T].*)?$"
NAMED_MONTHS = [
    *("%d%b%Y", "%d-%b-%Y", "%d %b %Y", "%d %B %Y", "%d-%B-%Y"),
    *("%b %d, %Y", "%B %d, %Y", "%b %d %Y", "%B %d %Y"),
]


def literal(text: str) -> str:
    """Text as an SQL constant."""
    return "'" + text.replace("'", "''") + "'"


def literals(texts: Iterable[str]) -> str:
    return ", ".join(map(literal, texts))


def sample_cells(header: Header, kind: Kind) -> Iterator[str]:
    """Cells of one kind from the first rows of a text file."""
    layout = header.layout
    found = layout.positions(header.names)
    positions = [found[c.name] for c in layout.columns if c.kind == kind and c.name in found]
    if layout.melts and kind == "number":
        positions += layout.melted(header.names)
    for row in csv.reader(header.sample, delimiter=header.separator or ","):
        if len(row) == len(header.names):
            yield from (row[position].strip() for position in positions)


def decimal_mark(header: Header) -> str | None:
    """The mark that the first rows prove. 1,234 and 1.234 prove nothing: they may be thousands."""
    if header.separator == "," and not any('"' in line for line in header.sample):
        return "."
    marks = {
        found[1]
        for cell in sample_cells(header, "number")
        if (found := re.fullmatch(r"[-+]?[\d.,]*([.,])\d+([eE][-+]?\d+)?", cell))
        and cell.count(found[1]) == 1
        and not re.fullmatch(r"[-+]?[1-9]\d{0,2}[.,]\d{3}", cell)
    }
    return marks.pop() if len(marks) == 1 else None


def as_text(raw: str, stored: pa.DataType | None) -> str:
    if stored is None:
        return raw
    if pa.types.is_floating(stored):
        return f"regexp_replace(nullif({raw}, 'nan')::varchar, '\\.0$', '')"
    return f"cast({raw} as varchar)"


def stored_date(raw: str, stored: pa.DataType | None) -> str | None:
    """The day of a stored date or timestamp, in its own time zone. None for other types."""
    if stored is None or not (pa.types.is_date(stored) or pa.types.is_timestamp(stored)):
        return None
    zone = getattr(stored, "tz", None)
    if not zone:
        return f"{raw}::date"
    if offset := re.fullmatch(r"([-+])(\d\d):(\d\d)", zone):
        minutes = 60 * int(offset[2]) + int(offset[3])
        return f"(timezone('UTC', {raw}) {offset[1]} to_minutes({minutes}))::date"
    return f"timezone({literal(zone)}, {raw})::date"


def is_numeric(stored: pa.DataType | None) -> bool:
    checks = (pa.types.is_floating, pa.types.is_integer, pa.types.is_decimal)
    return stored is not None and any(check(stored) for check in checks)


def parse_number(text: str, mark: str | None) -> str:
    """Thousands separators are read only where the decimal mark is known."""
    if mark is None:
        return f"try_cast({text} as double)"
    cell = f"translate({text}, ',.', '.,')" if mark == "," else text
    return rf"""coalesce(try_cast({cell} as double), case
        when regexp_full_match({cell}, ' *[-+]?[1-9]\d?\d?(,\d{{3}})+(\.\d+)? *')
            then try_cast(replace({cell}, ',', '') as double)
    end)"""


def parse_date(text: str, *, is_day_first: bool | None) -> str:
    """The calendar day as written, whatever time follows. A bare month means its last day."""
    cell = f"trim({text})"
    year_last = "null"
    if is_day_first is not None:
        order = r"\3-\2-\1" if is_day_first else r"\3-\1-\2"
        year_last = f"try_cast(regexp_replace({cell}, '{YEAR_LAST}', '{order}') as date)"
    return rf"""case
        when {text} is null then null
        when {text} like '____-__-__' then try_cast({text} as date)
        when strlen({text}) = 8 and try_cast({text} as integer) > 10000000
            then try_strptime({text}, '%Y%m%d')::date
        when {text} like '____-__-__ %' then try_cast({text}[:10] as date)
        when regexp_matches({cell}, '{YEAR_FIRST}')
            then try_cast(regexp_replace({cell}, '{YEAR_FIRST}', '\1-\2-\3') as date)
        when regexp_matches({cell}, '{YEAR_LAST}') then {year_last}
        when regexp_matches({cell}, '^\d{{8}}(\.0)?$')
            then try_strptime({cell}[:8], '%Y%m%d')::date
        when regexp_matches({cell}, '^(18|19|20)\d\d[-/]?\d\d$')
            then last_day(try_strptime({cell}[:4] || '-' || {cell}[-2:], '%Y-%m'))
        when regexp_matches({cell}, '\d{{4}}$')
            then try_strptime({cell}, [{literals(NAMED_MONTHS)}])::date
    end"""


def checked(column: Column, parsed: str, text: str, position: str) -> str:
    """The parsed value, or null for a missing one, or an error that `faults` explains."""
    fail = (
        f"error('{BAD_CELL}' || to_json({{file: file_number, position: {position}, "
        f"kind: '{column.kind}', text: coalesce({text}, '')}}))"
    )
    if column.kind == "text":
        codes = literals(("", *column.missing))
        empty = fail if column.is_key else "null"
        return f"case when {parsed} not in ({codes}) then {parsed} else {empty} end"
    codes = literals((*MISSING, *(code.lower() for code in column.missing)))
    is_good = f"isfinite({parsed})"
    if column.kind == "date":
        is_good = f"{parsed} >= date '1000-01-01'"
    if column.missing:
        is_good += f" and lower(trim({text})) not in ({codes})"
    is_missing = "false" if column.is_key else f"{text} is null or lower(trim({text})) in ({codes})"
    return f"case when {is_good} then {parsed} when {is_missing} then null else {fail} end"
