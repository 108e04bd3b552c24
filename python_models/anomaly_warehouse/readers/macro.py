"""The macro/ folder: the VIX, NBER recessions and Pastor and Stambaugh's liquidity."""

import re

import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers.blocks import read_lines, separator_of, split_blocks
from anomaly_warehouse.readers.headers import first_lines
from anomaly_warehouse.readers.layouts import Column, Layout
from anomaly_warehouse.readers.series import mark_unused
from anomaly_warehouse.readers.sources import Source
from anomaly_warehouse.readers.tables import read_table, sources_of

DATE = Column("date", "date", aliases=("observation_date",), is_key=True)
RECESSION = Layout("recession", (DATE, Column("usrec", "number")))
VIX = Layout("vix", (DATE, Column("vixcls", "number", aliases=("vix", "vix close", "close"))))
LAYOUTS = [RECESSION, VIX]

LIQUIDITY_SERIES = ("liquidity_level", "liquidity_innovation", "liquidity_traded")
# Any price file has a date and a close, so the VIX is also known by its range.
IMPLAUSIBLE = """series = 'vix' and value not between 2 and 250
    or series = 'recession' and value not in (0, 1)
    or series like 'liquidity%' and abs(value) > 2"""


def recognise(source: Source) -> str | None:
    lines = first_lines(source)
    is_liquidity = any(re.search(r"innov.*liq", line, re.IGNORECASE) for line in lines)
    return "liquidity" if is_liquidity and separator_of(lines) else None


def read_series(session: DuckDBPyConnection, files: DuckDBPyRelation) -> DuckDBPyRelation:
    """Every series in its publisher's units. A monthly value is dated at its month's end."""
    rows = read_table(session, files, "macro", VIX).select(
        "file_name, 'vix' as series, date, vixcls as value"
    )
    rows = rows.union(
        read_table(session, files, "macro", RECESSION).select(
            "file_name, 'recession', last_day(date), usrec"
        )
    )
    for source in sources_of(files, "macro", "liquidity"):
        rows = rows.union(session.from_arrow(_liquidity(source)))
    if wrong := rows.filter(IMPLAUSIBLE).order("file_name, date").limit(1).fetchall():
        file_name, series, date, value = wrong[0]
        raise InputError(
            f"{file_name}, {date}: {value:g} cannot be a value of {series}. The macro folder "
            "takes the VIX in points, USREC as 0 or 1, and liquidity in decimals."
        )
    return mark_unused(rows.select("*, null::varchar as left_out"))


def _liquidity(source: Source) -> pa.Table:
    parts = []
    for block in split_blocks(source.file_name, read_lines(source)):
        _, dates = block.dates()
        values = block.numbers(LIQUIDITY_SERIES, missing=(-99,))
        parts += [
            pa.table(
                {
                    "file_name": [source.file_name] * len(dates),
                    "series": [name] * len(dates),
                    "date": dates,
                    "value": pa.array(column, from_pandas=True),
                }
            )
            for name, column in zip(LIQUIDITY_SERIES, values.T, strict=True)
        ]
    return pa.concat_tables(parts)
