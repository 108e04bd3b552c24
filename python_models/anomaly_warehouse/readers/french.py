"""The french/ folder: files of Kenneth French's data library."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers.blocks import read_lines, separator_of
from anomaly_warehouse.readers.french_tables import Table, parse_tables
from anomaly_warehouse.readers.headers import first_lines
from anomaly_warehouse.readers.sources import Source

SIGNS = re.compile(
    r"(CRSP|Bloomberg) database|weight.* returns|mkt.rf|\b(mom|wml|[sl]t_rev|agric|nodur|lobm)\b"
    r"|portfolios|breakpoints",
    re.IGNORECASE,
)
INDUSTRY = re.compile(r"\s*(\d{1,2}) +([A-Za-z]\S*)\s*(.*?)\s*")
SIC_RANGE = re.compile(r"\s*(\d{4})-(\d{4})\b.*\s*")

TABLE_FACTS = (
    *("file_name", "title", "n_rows", "vintage", "dataset", "region", "frequency", "weighting"),
)
SERIES_SCHEMA = pa.schema(
    {
        **dict.fromkeys(("file_name", "title", "vintage", "dataset", "region"), pa.string()),
        **dict.fromkeys(("frequency", "weighting", "series", "superseded_by"), pa.string()),
        **dict.fromkeys(("series_position", "n_rows"), pa.int32()),
        "dates": pa.list_(pa.date32()),
        "returns": pa.list_(pa.float64()),
    }
)
INDUSTRY_SCHEMA = pa.schema(
    {
        **dict.fromkeys(("n_industries", "sic_from", "sic_to", "industry_number"), pa.int32()),
        **dict.fromkeys(("industry", "description"), pa.string()),
    }
)


def recognise(source: Source) -> str | None:
    lines = _parquet_lines(source) or first_lines(source)
    if any(map(INDUSTRY.fullmatch, lines)) and any(map(SIC_RANGE.fullmatch, lines)):
        return "industries"
    is_library = SIGNS.search(source.stem) or any(map(SIGNS.search, lines))
    return "library" if is_library and separator_of(lines) else None


def read_series(sources: Sequence[Source]) -> pa.Table:
    """A row for each series of returns, and one without a series for each other table.

    The library revises its history, so vintages are not spliced: the newest one's table stands.
    """
    tables = [
        table
        for source in sources
        for table in parse_tables(source, _parquet_lines(source) or read_lines(source))
    ]
    parts = [_rows(table) for table in tables if not table.series]
    chosen: dict[tuple[str | None, ...], Table] = {}
    for table in sorted((table for table in tables if table.series), key=_age, reverse=True):
        best = chosen.setdefault((table.dataset, table.frequency, table.weighting), table)
        parts.append(_rows(table, superseded_by=None if best is table else best.file_name))
    return pa.concat_tables([SERIES_SCHEMA.empty_table(), *parts])


def read_industries(sources: Sequence[Source]) -> pa.Table:
    """The SIC ranges of each classification. Of two files for one, the last by name stands."""
    classifications = {}
    for source in sources:
        industry, ranges = None, []
        for number, line in enumerate(read_lines(source), start=1):
            if industry and (codes := SIC_RANGE.fullmatch(line)):
                ranges.append(
                    (int(codes[1]), int(codes[2]), int(industry[1]), *industry.group(2, 3))
                )
            elif heading := INDUSTRY.fullmatch(line):
                industry = heading
            elif line.strip("\x1a \t\n"):
                raise InputError(
                    f"{source.file_name}, line {number}: {line.strip()[:80]!r} is neither an "
                    "industry nor a range of SIC codes under one."
                )
        if industry:
            classifications[int(industry[1])] = ranges
    rows = [(size, *row) for size, ranges in classifications.items() for row in ranges]
    named = [dict(zip(INDUSTRY_SCHEMA.names, row, strict=True)) for row in rows]
    return pa.Table.from_pylist(named, INDUSTRY_SCHEMA)


def _age(table: Table) -> tuple[Any, ...]:
    return table.vintage or "", table.dates[-1], len(table.dates), table.file_name


def _rows(table: Table, superseded_by: str | None = None) -> pa.Table:
    facts = {name: getattr(table, name) for name in TABLE_FACTS} | {"superseded_by": superseded_by}
    if superseded_by or not table.series:
        return pa.Table.from_pylist([facts], SERIES_SCHEMA)
    count = len(table.series)
    starts = np.arange(count + 1) * len(table.dates)
    values = pa.array(table.values.T.ravel(), from_pandas=True)
    columns = {name: [fact] * count for name, fact in facts.items()} | {
        "series": table.series,
        "series_position": range(1, count + 1),
        "dates": pa.ListArray.from_arrays(starts, pa.array(np.tile(table.dates, count))),
        "returns": pa.ListArray.from_arrays(starts, values),
    }
    return pa.table(columns, SERIES_SCHEMA)


def _parquet_lines(source: Source) -> list[str]:
    """One table saved as Parquet, as the lines of a text file. Empty for any other file."""
    with source.open() as stream:
        if stream.read(4) != b"PAR1":
            return []
        try:
            frame = pq.read_table(stream).to_pandas()
        except (pa.ArrowInvalid, OSError) as error:
            raise InputError(f"{source.file_name}: truncated or damaged ({error})") from None
    return frame.to_csv(index=frame.index.name is not None).splitlines()
