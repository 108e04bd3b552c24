"""SQL that turns a cell into text, a number or a date, or stops at one that is none."""

import re

import pyarrow as pa

from anomaly_warehouse.quoting import literal, literals
from anomaly_warehouse.readers.layouts import Column, Kind
from anomaly_warehouse.readers.spellings import UNCLEAR_NUMBER, YEAR_LAST, Spelling

BAD_CELL = "bad cell "
MISSING = ("", "na", "n/a", "#n/a", "nan", "nat", "<na>", "null", "none", ".", "-")
SQL_TYPES: dict[Kind, str] = {"text": "varchar", "number": "double", "date": "date"}
YEAR_FIRST = r"^(\d{4})[/.-](\d{1,2})[/.-](\d{1,2})(?:[ T].*)?$"
MONTH_LAST = r"^((?:18|19|20)\d\d)(?:[-/]?(\d\d)|[-/mM](\d\d?))$"
NAMED_DAYS = [
    *("%d%b%Y", "%d-%b-%Y", "%d/%b/%Y", "%d %b %Y", "%d %B %Y", "%d-%B-%Y"),
    *("%b %d, %Y", "%B %d, %Y", "%b %d %Y", "%B %d %Y"),
]
MONTHS = ["%b %Y", "%B %Y", "%b-%Y", "%m/%Y"]
MINUS = "\u2212"
SPACES = " \u00a0\u202f"


def as_text(raw: str, stored: pa.DataType | None) -> str:
    if stored is None:
        return raw
    if pa.types.is_floating(stored):
        return f"nullif({raw}, 'nan')::varchar"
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


def parse_text(text: str) -> str:
    """Without padding, with accents composed, and with the identifier 10001.0 as 10001."""
    return rf"""case
        when {text} like ' %' or {text} like '% ' or {text} like '%.0'
            or strlen({text}) != length({text})
            then regexp_replace(nfc_normalize(trim({text})), '^(\d+)\.0$', '\1')
        else {text}
    end"""


def parse_number(column: Column, text: str, spelling: Spelling) -> str:
    """Also $5, (5) for -5, and thousands, which a comma groups only if the mark is known."""
    cell = f"translate({text}, ',.', '.,')" if spelling.decimal_mark == "," else text
    signed = rf"regexp_replace(replace(trim({cell}), '{MINUS}', '-'), '^\$?\((.*)\)$', '-\1')"
    bare = rf"regexp_replace({signed}, '^([-+]?)\$', '\1')"
    if column.takes_percent:
        bare = f"regexp_replace({bare}, '[{SPACES}]?%$', 'e-2')"
    group = f"[{SPACES}''\u2019{',' if spelling.decimal_mark else ''}]"
    number = rf"^[-+]?([1-9]\d?\d?({group}\d{{3}})+|\d*)(\.\d*)?([eE][-+]?\d+)?$"
    ungrouped = f"regexp_replace(regexp_extract({bare}, '{number}'), '{group}', '', 'g')"
    forms = [f"try_cast({cell} as double)", f"try_cast({ungrouped} as double)"]
    if column.takes_booleans:
        forms.append(f"case lower(trim({text})) when 'true' then 1 when 'false' then 0 end")
    parsed = f"coalesce({', '.join(forms)})"
    if spelling.may_group_by_points:
        return f"case when not regexp_full_match({bare}, '{UNCLEAR_NUMBER}') then {parsed} end"
    return parsed


def parse_date(text: str, *, is_day_first: bool | None, is_year_last: bool) -> str:
    """The calendar day as written, whatever time follows. A bare month means its last day.

    A column with the year last takes no date with the year first. A spreadsheet leaves such a mix
    when it takes 01/02 for a date in its own order, and keeps 13/02 as text.
    """
    cell = f"trim({text})"
    year_last = "null"
    if is_day_first is not None:
        order = r"\3-\2-\1" if is_day_first else r"\3-\1-\2"
        year_last = f"try_cast(regexp_replace({cell}, '{YEAR_LAST}', '{order}') as date)"
    year_first = rf"""
        when {text} like '____-__-__' then try_cast({text} as date)
        when strlen({text}) = 8 and try_cast({text} as integer) > 10000000
            then try_strptime({text}, '%Y%m%d')::date
        when {text} like '____-__-__ %' then try_cast({text}[:10] as date)
        when regexp_matches({cell}, '{YEAR_FIRST}')
            then try_cast(regexp_replace({cell}, '{YEAR_FIRST}', '\1-\2-\3') as date)
        when regexp_matches({cell}, '^\d{{8}}(\.0)?$')
            then try_strptime({cell}[:8], '%Y%m%d')::date"""
    month = rf"regexp_replace({cell}, '\.0$', '')"
    return rf"""case
        when {text} is null then null
        {"" if is_year_last else year_first}
        when regexp_matches({cell}, '{YEAR_LAST}') then {year_last}
        when regexp_matches({month}, '{MONTH_LAST}')
            then last_day(try_strptime(regexp_replace({month}, '{MONTH_LAST}', '\1-\2\3'), '%Y-%m'))
        when regexp_matches({cell}, '\d{{4}}$') then coalesce(
            last_day(try_strptime({cell}, [{literals(MONTHS)}])),
            {"null" if is_year_last else f"try_strptime({cell}, [{literals(NAMED_DAYS)}])::date"}
        )
    end"""


def checked(column: Column, parsed: str, text: str, position: str) -> str:
    """The parsed value, or null for a missing one, or an error that `faults` explains."""
    fail = (
        f"error('{BAD_CELL}' || to_json({{file: file_number, position: {position}, "
        f"kind: '{column.kind}', text: coalesce({text}, '')}}))"
    )
    if column.kind == "text":
        codes = literals(("", "#N/A", *column.missing))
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
