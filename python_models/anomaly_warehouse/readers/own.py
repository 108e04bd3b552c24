"""What signals/, strategies/ and panels/ share: a date column and the metadata file."""

from functools import reduce

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from anomaly_warehouse.readers.inventory import OWN_FOLDERS
from anomaly_warehouse.readers.layouts import NO_TEXT, Column, Layout, optional
from anomaly_warehouse.readers.tables import FILE_STEM, read_table

# The last three are what pandas calls an index without a name.
DATE = Column(
    "date",
    "date",
    (
        *("month_end", "known_on", "eom", "dates", "datetime", "timestamp", "trade_date"),
        *("month", "yyyymm", "__index_level_0__", "Unnamed: 0", ""),
    ),
    is_key=True,
)
FACTS = (
    *optional("number", "sign", "n_trials", "stale_after_months", "bottom_leg_max", "top_leg_min"),
    Column("units", "text", ("unit",), is_required=False, missing=NO_TEXT),
    Column("sample_start", "date", is_required=False, day_of_year="01-01"),
    Column("sample_end", "date", is_required=False, day_of_year="12-31"),
    Column("published_on", "date", is_required=False, day_of_year="12-31"),
)
METADATA = Layout(
    "metadata",
    (Column("name", "text", ("signal", "strategy", "panel"), is_key=True), *FACTS),
    any_of=tuple(spelling for column in FACTS for spelling in column.spellings),
    without=("date",),
)
RETURNS = Layout(
    "returns", (DATE,), melts=True, value=Column("value", "number", takes_percent=True)
)
RETURN_ROWS = f"""select column_name as name, date, value, has_percent_sign, file_name,
    {FILE_STEM} as file_stem from typed"""


def read_metadata(session: DuckDBPyConnection, files: DuckDBPyRelation) -> DuckDBPyRelation:
    """The rows of the metadata files in all three folders."""
    tables = (read_table(session, files, folder, METADATA) for folder in OWN_FOLDERS)
    return reduce(DuckDBPyRelation.union, tables)
