"""The layouts of stocks/: any vendor's prices, and the optional tables beside them."""

from dataclasses import replace

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from anomaly_warehouse.quoting import literals
from anomaly_warehouse.readers.layouts import NO_TEXT, Column, Kind, Layout, optional
from anomaly_warehouse.readers.tables import FILE_STEM, Loader, load_tables, read_table


def _optional(name: str, kind: Kind, *aliases: str) -> Column:
    return Column(name, kind, aliases, is_required=False, missing=NO_TEXT if kind == "text" else ())


TICKER = Column("ticker", "text", ("symbol", "tic", "security_id", "permno"), is_key=True)
DATE = Column("date", "date", ("timestamp", "datetime", "trade_date"), is_key=True)
QUOTES = (
    Column("close", "number", ("close/last", "price")),
    _optional(
        "adj_close",
        "number",
        "adjusted_close",
        "close_adj",
        "adjusted",
        "adj_price",
        "adjusted_price",
    ),
    _optional("volume", "number", "vol"),
    _optional("split_ratio", "number", "splitFactor", "split_coefficient"),
    *optional("number", "open", "high", "low", "bid", "ask", "market_cap", "traded_price"),
)

LONG_PRICES = Layout("prices", (TICKER, DATE, *QUOTES))
# A column that might tell stocks apart rules out "one file, one stock".
TICKER_PRICES = Layout(
    "ticker_prices", (DATE, *QUOTES), without=("id", "code", "isin", "stock", "asset")
)
YFINANCE_DOWNLOAD = Layout(
    "yfinance_download", (DATE,), melts=True, header_labels=("price", "ticker", "date")
)
STOOQ_BULK = replace(LONG_PRICES, name="stooq_bulk", any_of=("openint",))
YFINANCE_HISTORY = replace(TICKER_PRICES, name="yfinance_history", any_of=("stock splits",))

FUNDAMENTALS = Layout(
    "fundamentals",
    (
        TICKER,
        Column("period_end", "date", ("datadate", "report_date"), is_key=True),
        _optional("filed_on", "date", "filing_date", "filed", "publish_date"),
        _optional("frequency", "text", "fiscal_period"),
        _optional("currency", "text"),
    ),
)
ANALYSTS = Layout(
    "analysts",
    (
        TICKER,
        DATE,
        *optional("date", "fiscal_period_end"),
        *optional("number", "analyst_count", "mean_forecast", "forecast_sd"),
    ),
    any_of=("analyst_count", "mean_forecast"),
)
POOLS = Layout(
    "pools",
    (
        Column("pool", "text", is_key=True),
        TICKER,
        _optional("valid_from", "date", "start_date"),
        _optional("valid_to", "date", "end_date"),
    ),
)
FX_RATES = Layout(
    "fx_rates", (Column("currency", "text", is_key=True), DATE, Column("usd_per_unit", "number"))
)
DESCRIPTORS = (
    *(_optional(name, "text") for name in ("security_id", "company_id", "exchange", "country")),
    *(_optional(name, "text") for name in ("currency", "security_type", "delisting_reason")),
    _optional("name", "text", "company_name"),
    _optional("industry", "text", "sector", "gics_sector"),
    _optional("sic_code", "number", "sic"),
    *optional("date", "delisted_on"),
    Column("delisting_return", "number", is_required=False, takes_percent=True),
)
SECURITIES = Layout(
    "securities",
    (TICKER, *optional("date", "valid_from"), *DESCRIPTORS),
    any_of=tuple(column.name for column in DESCRIPTORS),
    without=(*DATE.spellings, "close", "year", "fiscal_year", "filed_on"),
)

LAYOUTS = [
    *(STOOQ_BULK, LONG_PRICES, YFINANCE_HISTORY, TICKER_PRICES, YFINANCE_DOWNLOAD),
    *(FUNDAMENTALS, ANALYSTS, POOLS, FX_RATES, SECURITIES),
]

# "AAPL (1)" is a browser's second download, and "AAPL - Copy" a file manager's duplicate.
# Stooq writes "aapl.us" and "aapl_us_d".
TICKER_OF_FILE = (
    rf"regexp_replace(upper({FILE_STEM}), '([._]US(_D)?)?(( -)? COPY)?( ?\(\d+\))?$', '')"
)


def load_prices(session: DuckDBPyConnection, files: DuckDBPyRelation) -> Loader:
    """Every price file in one shape. `is_adjusted` marks formats that are never as traded."""

    def query(ticker: str, *, is_adjusted: bool = False, rows: str = "typed") -> str:
        quotes = ", ".join(column.name for column in QUOTES)
        return f"""select {ticker} as ticker, date, {quotes}, {is_adjusted} as is_adjusted,
            file_name from {rows}"""

    field = "replace(lower(split_part(column_name, chr(10), 1)), ' ', '')"
    pivots = ", ".join(
        f"max(value) filter ({field} in ({literals(column.spellings)})) as {column.name}"
        for column in QUOTES
    )
    # Numbering the copies of a cell keeps a repeated day from being merged unseen.
    copies = """select *, row_number() over (partition by file_name, column_position, date) as copy
        from typed"""
    downloaded = f"""(select split_part(column_name, chr(10), 2) as ticker, date, file_name,
        {pivots} from ({copies}) group by ticker, date, file_name, copy)"""
    reads = [
        (LONG_PRICES, query("ticker")),
        (TICKER_PRICES, query(TICKER_OF_FILE)),
        (STOOQ_BULK, query(r"regexp_replace(ticker, '\.US$', '')", is_adjusted=True)),
        (YFINANCE_HISTORY, query(TICKER_OF_FILE, is_adjusted=True)),
        (YFINANCE_DOWNLOAD, query("ticker", is_adjusted=True, rows=downloaded)),
    ]
    return load_tables(session, files, "stocks", reads)


def read_fundamentals(
    session: DuckDBPyConnection, files: DuckDBPyRelation, mnemonics: dict[str, str]
) -> DuckDBPyRelation:
    """Statements, with each item found by its name or its mnemonic."""
    items = (_optional(name, "number", mnemonic) for name, mnemonic in mnemonics.items())
    layout = replace(FUNDAMENTALS, columns=(*FUNDAMENTALS.columns, *items))
    return read_table(session, files, "stocks", layout)
