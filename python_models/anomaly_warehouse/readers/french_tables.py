"""The tables of a French library file, and which of them hold returns."""

import itertools
import re
from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from anomaly_warehouse.readers import french_datasets as datasets
from anomaly_warehouse.readers.blocks import Block, split, split_blocks
from anomaly_warehouse.readers.layouts import plain
from anomaly_warehouse.readers.sources import Source

MISSING_CODES = (-99.99, -999)
RETURNS_TITLE = re.compile(
    r"\W*(?:\w+ )?(value|equal)[- ]weight(?:ed)? +(?:dollar )?returns\b(?! for|.*Required)",
    re.IGNORECASE,
)
# Over this many rows, returns in percent have losses among them, and are not this small.
ROWS_TO_JUDGE = 60
SMALLEST_PERCENT_VOLATILITY = 0.15


@dataclass(frozen=True)
class Table:
    """One table of a file. Only tables of returns have a data set, dates and decimal values."""

    file_name: str
    title: str
    n_rows: int
    vintage: str | None
    dataset: str | None = None
    region: str | None = None
    frequency: str | None = None
    weighting: str | None = None
    series: tuple[str, ...] = ()
    dates: NDArray[np.datetime64] = field(default_factory=lambda: np.empty(0, "datetime64[D]"))
    values: NDArray[np.float64] = field(default_factory=lambda: np.empty((0, 0)))


def parse_tables(source: Source, lines: list[str]) -> list[Table]:
    blocks = split_blocks(source.file_name, lines)
    preamble = " ".join(blocks[0].heading)
    is_breakpoints = "percentile" in preamble and "every 5th" in preamble
    is_breakpoints |= "breakpoints" in source.stem.lower()
    vintage = datasets.vintage_of(preamble)
    if is_breakpoints:
        return [Table(source.file_name, "Breakpoints", len(x.rows), vintage) for x in blocks]
    tables = []
    for block in blocks:
        table = Table(source.file_name, _title(block), len(block.rows), vintage)
        tables.append(_with_returns(table, block, source, is_first=block is blocks[0]))
    first = next((table for table in tables if table.series), None)
    if first is None:
        raise blocks[0].refuse(
            0,
            "no table in the file is known to hold returns. Restore its title, such as "
            "'Average Value Weighted Returns', and its header, or use the file as published.",
        )
    region = datasets.region_of(source, preamble, first.series, first.dates[0].item().year)
    dataset = datasets.dataset_of(source, preamble, first.series, region)
    return [replace(x, dataset=dataset, region=region) if x.series else x for x in tables]


def _with_returns(table: Table, block: Block, source: Source, *, is_first: bool) -> Table:
    """The table with its returns, or unchanged if it holds something else."""
    names = _names(block)
    titled = next(filter(None, map(RETURNS_TITLE.match, block.heading[-4:-1])), None)
    is_factors = not datasets.FACTORS.isdisjoint(map(plain, names))
    # A holder who cuts a file down to its returns often drops the title too.
    is_bare = is_first and len(block.heading) == 1
    if not (titled or is_factors or is_bare):
        return table
    frequency, dates = block.dates()
    values = block.numbers(names, MISSING_CODES)
    risky = values[:, [plain(name) != "rf" for name in names]]
    risky = risky[~np.isnan(risky)]
    if len(values) >= ROWS_TO_JUDGE and risky.size:
        if not (titled or is_factors) and risky.min() >= 0:
            return table
        if np.sqrt(np.mean(risky**2)) < SMALLEST_PERCENT_VOLATILITY:
            raise block.refuse(0, "the returns look like decimals. The library's are in percent.")
    days, firsts, places = np.unique(dates, return_index=True, return_inverse=True)
    is_same = np.isclose(values, values[firsts][places], rtol=0, atol=0, equal_nan=True).all(axis=1)
    if not is_same.all():
        row = int(is_same.argmin())
        raise block.refuse(row, f"{block.rows[row][0].strip()} is given twice, with other values.")
    weighting = titled[1].lower() if titled else None
    if not titled and (named := re.search(r"_([ve])w(?![a-z])", source.stem.lower())):
        weighting = "value" if named[1] == "v" else "equal"
    return replace(
        table,
        frequency=frequency,
        weighting=None if is_factors else weighting,
        series=names,
        dates=days,
        values=values[firsts] / 100,
    )


def _title(block: Block) -> str:
    above = block.heading[-4:-1]
    named = [line for line in above if re.search("weight|number|average", line, re.IGNORECASE)]
    return " ".join(" ".join(split((named or above or [""])[-1], block.separator)).split())


def _names(block: Block) -> tuple[str, ...]:
    """The series' names, from the line above the first row."""
    header = block.heading[-1] if block.heading else ""
    if block.separator == " ":
        names = _spaced_names(block, header)
    else:
        names = [cell.strip() for cell in split(header, block.separator)[1:]]
    while names and not names[-1]:
        names.pop()
    if not names or not all(names):
        raise block.refuse(0, f"the line above, {header[:80]!r}, is not a header of column names.")
    # A spreadsheet takes the second decile, Dec 2, for a date. The library ships some files so.
    names = [re.sub(r"^0?(\d)-Dec$|^\d{4}-12-0(\d)$", r"Dec \1\2", name) for name in names]
    counts = Counter(names)
    return tuple(f"{x} ({i})" if counts[x] > 1 else x for i, x in enumerate(names, start=1))


def _spaced_names(block: Block, header: str) -> list[str]:
    names = header.split()
    if len(names) > len(block.rows[0]) - 1:
        # Names such as Lo 30 hold spaces, and end where their column of figures ends.
        ends = [cell.end() for cell in re.finditer(r"\S+", block.first_row)]
        return [header[start:end].strip() for start, end in itertools.pairwise(ends)]
    # The international files name each High, Low and Zero on the line above: -- BE/ME --.
    sorts = re.findall(r"--+ *([\w/]+)", block.heading[-2]) if len(block.heading) > 1 else []
    if sorts and len(sorts) == names.count("High"):
        counts = itertools.accumulate(int(name == "High") for name in names)
        return [f"{sorts[n - 1]} {x}" if n else x for x, n in zip(names, counts, strict=True)]
    return names
