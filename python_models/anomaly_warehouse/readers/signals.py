"""The layouts of signals/: an identifier, a date and one column a signal."""

from anomaly_warehouse.readers.layouts import Column, Layout
from anomaly_warehouse.readers.own import DATE, METADATA
from anomaly_warehouse.readers.tables import FILE_STEM

SIGNALS = Layout(
    "signals",
    (
        Column("security_id", "text", ("permno", "permaticker"), is_required=False),
        Column("ticker", "text", ("symbol",), is_required=False),
        DATE,
    ),
    any_of=("security_id", "ticker"),
    melts=True,
)
SIGNAL_ROWS = f"""select column_name as signal, security_id, ticker, date as known_on, value,
    file_name, {FILE_STEM} as file_stem from typed"""

LAYOUTS = [METADATA, SIGNALS]
