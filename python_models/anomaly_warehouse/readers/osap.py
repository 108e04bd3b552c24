"""The osap/ folder: Chen and Zimmermann's Open Source Asset Pricing."""

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from anomaly_warehouse.readers.layouts import Column, Layout
from anomaly_warehouse.readers.series import check_units, mark_unused, one_row_each
from anomaly_warehouse.readers.tables import read_table

DATE = Column("date", "date", is_key=True)
PORTFOLIOS = Layout(
    "portfolios",
    (
        Column("signalname", "text", is_key=True),
        Column("port", "text", is_key=True),
        DATE,
        Column("ret", "number"),
    ),
)
LONG_SHORT = Layout(
    "long_short", (DATE,), without=("signalname", "port", "ret", "permno", "portLS"), melts=True
)
# Text where releases have held remarks among the figures.
DETAILS = {
    "authors": "Authors",
    "description": "LongDescription",
    "category": "Cat.Signal",
    "data_category": "Cat.Data",
    "economic_category": "Cat.Economic",
    "sign": "Sign",
    "monthly_percent": "Return",
    "t_stat": "T-Stat",
    "stock_weight": "Stock Weight",
    "leg_quantile": "LS Quantile",
    "holding_months": "Portfolio Period",
}
YEARS = ("year", "sample_start_year", "sample_end_year")
SIGNAL_DOC = Layout(
    "signal_doc",
    (
        Column("name", "text", aliases=("Acronym",)),
        *(Column(name, "number") for name in YEARS),
        *(
            Column(name, "text", aliases=(header,), is_required=False, missing=("NA",))
            for name, header in DETAILS.items()
        ),
    ),
)
LAYOUTS = [PORTFOLIOS, SIGNAL_DOC, LONG_SHORT]


def read_returns(session: DuckDBPyConnection, files: DuckDBPyRelation) -> DuckDBPyRelation:
    """Monthly decimal returns. Only its name tells a file of alternative portfolios apart."""
    wide = read_table(session, files, "osap", LONG_SHORT).select(
        "file_name, column_name as name, 'LS' as port, date, value as ret"
    )
    long = read_table(session, files, "osap", PORTFOLIOS).select(
        "file_name, signalname as name, port, date, ret"
    )
    rows = wide.union(long)
    check_units(rows, "ret", is_percent=True)
    return mark_unused(
        rows.select(
            r"*, nullif(regexp_extract(file_name, '(?i).*AltPorts_(\w+)', 1), '') as variant"
        ).select(
            """file_name, concat_ws(':', 'osap', variant, name) as series, name, variant,
            last_day(date) as date, ret / 100 as value,
            case when upper(port) != 'LS' then 'not a long-short portfolio' end as left_out"""
        )
    )


def read_signals(session: DuckDBPyConnection, files: DuckDBPyRelation) -> DuckDBPyRelation:
    return one_row_each(read_table(session, files, "osap", SIGNAL_DOC), YEARS)
