"""The layouts of signals/: an identifier, a date and one column a signal."""

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers.headers import find_header
from anomaly_warehouse.readers.layouts import Column, Layout
from anomaly_warehouse.readers.own import DATE, METADATA
from anomaly_warehouse.readers.tables import FILE_STEM, Loader, load_table, sources_of

MAX_SIGNALS = 1_000

SIGNALS = Layout(
    "signals",
    (
        Column("security_id", "text", ("permno", "permaticker"), is_required=False),
        Column("ticker", "text", ("symbol",), is_required=False),
        DATE,
    ),
    any_of=("security_id", "ticker"),
    melts=True,
    value=Column("value", "number", takes_percent=True, takes_booleans=True),
)
SIGNAL_ROWS = f"""select column_name as signal, security_id, ticker, date as known_on, value,
    file_name, {FILE_STEM} as file_stem from typed"""

LAYOUTS = [METADATA, SIGNALS]


def load_signals(session: DuckDBPyConnection, files: DuckDBPyRelation) -> Loader:
    """One row for each value. Too many signals are refused from the headers alone."""
    names: set[str] = set()
    for source in sources_of(files, "signals", SIGNALS.name):
        if header := find_header(source, [SIGNALS]):
            names |= {header.names[i] for i in header.melted}
        if len(names) > MAX_SIGNALS:
            raise InputError(
                f"{source.file_name}: brings signals/ to {len(names):,} signals, over the limit of "
                f"{MAX_SIGNALS:,}. Build them in parts, or put their returns in strategies/."
            )
    return load_table(session, files, "signals", SIGNALS, SIGNAL_ROWS)
