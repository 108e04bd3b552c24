"""Sharadar's bulk tables, from Nasdaq Data Link or from Sharadar itself."""

from anomaly_warehouse.readers.layouts import Column, Layout, optional

TICKER = Column("ticker", "text", is_key=True)
DATE = Column("date", "date", is_key=True)
UPDATED = Column("lastupdated", "date", is_required=False)

STATEMENT_FIELDS = (
    *("assets", "assetsc", "cashneq", "investmentsc", "investmentsnc", "receivables", "inventory"),
    *("ppnenet", "liabilities", "liabilitiesc", "payables", "debt", "debtc", "debtnc"),
    *("taxliabilities", "equity", "retearn", "revenue", "cor", "sgna", "rnd", "depamor", "opinc"),
    *("intexp", "ebt", "taxexp", "netinc", "netincdis", "ncfo", "capex", "ncfdiv", "ncfcommon"),
    *("ncfdebt", "eps", "dps", "sharesbas", "shareswa", "sharefactor", "fxusd", "price"),
    *("netincnci", "prefdivis"),
)

SF1 = Layout(
    "sf1",
    (
        TICKER,
        Column("dimension", "text", is_key=True),
        Column("datekey", "date", aliases=("date",), is_key=True),
        Column("reportperiod", "date", is_key=True),
        UPDATED,
        *optional("number", *STATEMENT_FIELDS),
    ),
)
SEP = Layout(
    "sep",
    (
        TICKER,
        DATE,
        Column("close", "number"),
        Column("closeadj", "number"),
        *optional("number", "closeunadj", "open", "high", "low", "volume"),
        UPDATED,
    ),
)
# SF1 has a marketcap too, in dollars and on other dates.
DAILY = Layout(
    "daily", (TICKER, DATE, Column("marketcap", "number"), UPDATED), without=("dimension",)
)
TICKERS = Layout(
    "tickers",
    (
        Column("permaticker", "number", is_key=True),
        Column("ticker", "text"),
        Column("category", "text"),
        *optional("text", "table", "name", "exchange", "isdelisted", "currency"),
        *optional("number", "siccode"),
        UPDATED,
    ),
)
EVENT = (DATE, Column("action", "text", is_key=True), Column("ticker", "text"))
ACTIONS = Layout(
    "actions",
    (*EVENT, Column("value", "number"), Column("contraname", "text", is_required=False)),
)
SP500 = Layout("sp500", EVENT, any_of=("note",))

LAYOUTS = [SF1, SEP, DAILY, TICKERS, ACTIONS, SP500]
