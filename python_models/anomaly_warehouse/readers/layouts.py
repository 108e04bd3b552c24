"""How a vendor declares the tables that it ships."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

Kind = Literal["text", "number", "date"]
# What R, pandas and databases write for missing text. Identifiers are exempt: NA is a ticker.
NO_TEXT = ("NA", "N/A", "n/a", "NaN", "nan", "<NA>", "NULL", "null", "None")
ROW_NUMBERS = r"|Unnamed: 0(\.\d+)?|__index_level_0__|\.\.\.1"


@cache
def plain(name: str) -> str:
    """A header name without the case, spacing and punctuation that vary between exports."""
    return re.sub(r"[\s_.<>-]", "", name).lower()


@dataclass(frozen=True)
class Column:
    """One typed column.

    `is_required` is about the header; `is_key` also refuses empty cells. `missing` lists the
    vendor's own codes for a missing value, beyond the usual ones such as NA. `day_of_year`
    (MM-DD) lets a date be written as a bare year. `takes_percent` reads 1.5% as 0.015, and
    `takes_booleans` true as 1.
    """

    name: str
    kind: Kind
    aliases: tuple[str, ...] = ()
    is_required: bool = True
    is_key: bool = False
    missing: tuple[str, ...] = ()
    day_of_year: str | None = None
    takes_percent: bool = False
    takes_booleans: bool = False

    @property
    def spellings(self) -> list[str]:
        return [plain(name) for name in (self.name, *self.aliases)]


@dataclass(frozen=True)
class Layout:
    """A table, recognised by its header.

    A header matches if it has every required column, one of `any_of` and none of `without`.
    With `melts`, every other column holds numbers, and is read into rows of `column_name`,
    `column_position`, `value` and `has_percent_sign`; empty cells give no row. `header_labels` are
    the first cells of a header of several rows, whose names are joined in that order by a line
    break.
    """

    name: str
    columns: tuple[Column, ...]
    any_of: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    melts: bool = False
    value: Column = Column("value", "number")
    header_labels: tuple[str, ...] = ()

    def positions(self, header: Sequence[str]) -> dict[str, int]:
        """Where each declared column stands. Earlier spellings win over later ones."""
        # Only the first column can go by the empty name, as a data frame's index does.
        names = [plain(name) if name or not i else None for i, name in enumerate(header)]
        found = {}
        for column in self.columns:
            present = [spelling for spelling in column.spellings if spelling in names]
            if present:
                found[column.name] = names.index(present[0])
        return found

    def lacks(self, header: Sequence[str]) -> list[str]:
        """The columns that this header would need in order to match."""
        found = self.positions(header)
        absent = [c.name for c in self.columns if c.is_required and c.name not in found]
        names = {plain(name) for name in (*header, *found)}
        if self.any_of and names.isdisjoint(map(plain, self.any_of)):
            absent.append(f"one of {', '.join(self.any_of[:4])}")
        if self.melts and not absent and not self.melted(header):
            absent.append("a column of values")
        return absent

    def matches(self, header: Sequence[str]) -> bool:
        is_excluded = {plain(name) for name in header} & {plain(name) for name in self.without}
        return not is_excluded and not self.lacks(header)

    def melted(self, header: Sequence[str]) -> list[int]:
        """Positions of the undeclared columns, without a data frame's unnamed row numbers."""
        declared = set(self.positions(header).values())
        return [
            position
            for position, name in enumerate(header)
            if position not in declared and not re.fullmatch(ROW_NUMBERS, name)
        ]


def optional(kind: Kind, *names: str) -> tuple[Column, ...]:
    """Columns that a file may lack."""
    return tuple(Column(name, kind, is_required=False) for name in names)
