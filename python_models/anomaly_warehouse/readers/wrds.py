"""CRSP in its current (CIZ) and legacy (SIZ) formats, Compustat and the link table.

A field that both CRSP formats carry is read under its legacy name, and a quarterly Compustat item
under its annual one. Units, signs and codes are left to the SQL in models/staging/crsp.
"""

from string import ascii_uppercase

from anomaly_warehouse.readers.layouts import Column, Kind, Layout, optional

# SAS has a missing value for each letter, and CRSP uses them to say why a number is missing.
LETTER_CODES = tuple(f"{dot}{letter}" for letter in ascii_uppercase for dot in ("", "."))


def _field(name: str, kind: Kind, *aliases: str) -> Column:
    return Column(name, kind, aliases, is_required=False)


def _coded(name: str, kind: Kind, *aliases: str, is_required: bool = False) -> Column:
    return Column(name, kind, aliases, is_required=is_required, missing=LETTER_CODES)


PERMNO = Column("permno", "number", is_key=True)
DESCRIPTION = (
    *optional("number", "permco", "shrcd", "exchcd"),
    _coded("siccd", "number"),
    _field("comnam", "text", "issuernm"),
    *optional("text", "ticker", "primaryexch", "sharetype", "securitytype", "securitysubtype"),
    *optional("text", "usincflg", "issuertype", "conditionaltype", "tradingstatusflg"),
)
DELISTING = (
    _coded("dlret", "number", "delret"),
    _field("dlstcd", "number"),
    _field("dlpdt", "date"),
    *optional("text", "delactiontype", "delstatustype", "delpaymenttype", "delreasontype"),
)


def _stock_file(name: str, prefix: str) -> Layout:
    return Layout(
        name,
        (
            PERMNO,
            Column("date", "date", (f"{prefix}caldt",), is_key=True),
            Column("prc", "number", (f"{prefix}prc",)),
            _coded("ret", "number", f"{prefix}ret", is_required=True),
            _coded("retx", "number", f"{prefix}retx"),
            *(_field(field, "number", prefix + field) for field in ("vol", "cap", "bid", "ask")),
            _field("openprc", "number", f"{prefix}open"),
            _field("askhi", "number", f"{prefix}high"),
            _field("bidlo", "number", f"{prefix}low"),
            _field("shrout", "number"),
            _field("cfacshr", "number", f"{prefix}cumfacshr"),
            _field("cfacpr", "number", f"{prefix}cumfacpr"),
            _field("mthprcdt", "date"),
            *(_field(field, "text", prefix + field) for field in ("prcflg", "delflg")),
            *DESCRIPTION,
            *DELISTING,
        ),
        any_of=(f"{prefix}ret",),
    )


def _history_file(name: str, start: str) -> Layout:
    starts = Column("namedt", "date", (start,), is_key=True)
    return Layout(name, (PERMNO, starts, *DESCRIPTION), any_of=(start,))


def _delisting_file(name: str, day: str) -> Layout:
    delisted = Column("dlstdt", "date", (day,), is_key=True)
    return Layout(name, (PERMNO, delisted, *DELISTING), any_of=(day,))


# Legacy daily and monthly files share one header.
STOCKS = [
    _stock_file("ciz_daily", "dly"),
    _stock_file("ciz_monthly", "mth"),
    _stock_file("siz_stock", ""),
]
NAMES = [_history_file("ciz_names", "secinfostartdt"), _history_file("siz_names", "namedt")]
DELISTINGS = [
    _delisting_file("ciz_delistings", "delistingdt"),
    _delisting_file("siz_delistings", "dlstdt"),
]

GVKEY = Column("gvkey", "number", is_key=True)
LINK = (*optional("text", "linktype", "linkprim"), _coded("linkenddt", "date"))

QUARTER_ITEMS = (
    *("at", "act", "che", "rect", "invt", "ppent", "ppegt", "ivao", "lt", "lct", "ap", "dlc"),
    *("dltt", "txp", "txditc", "txdb", "mib", "pstk", "seq", "ceq", "re", "sale", "revt", "cogs"),
    *("xsga", "xrd", "dp", "oibdp", "oiadp", "nopi", "xint", "pi", "txt", "txdi", "ib", "ni"),
    *("epspx", "csho", "ajex"),
)
YEAR_TO_DATE_ITEMS = ("oancf", "wcapch", "capx", "dv", "sstk", "prstkc", "dltis", "dltr")
ANNUAL_ITEMS = ("pstkrv", "pstkl", "itcb", "ebit", "txfed", "txfo", "dvc", "emp")
QUARTERLY_NAMES = {
    **{item: f"{item}q" for item in QUARTER_ITEMS},
    **{item: f"{item}y" for item in YEAR_TO_DATE_ITEMS},
    "cshpri": "cshprq",
    "dvpsx_f": "dvpsxq",
}
STATEMENT = (
    GVKEY,
    Column("datadate", "date", is_key=True),
    *optional("text", "indfmt", "datafmt", "consol", "popsrc"),
    _field("curcd", "text", "curcdq"),
    *optional("number", "fyr", "fyearq", "fqtr", *ANNUAL_ITEMS),
    _field("rdq", "date"),
    *(_field(item, "number", quarterly) for item, quarterly in QUARTERLY_NAMES.items()),
    # An export of the merged database carries its links on every row.
    _field("lpermno", "number"),
    _coded("linkdt", "date"),
    *LINK,
)
STATEMENTS = [
    Layout("fundq", STATEMENT, any_of=tuple(QUARTERLY_NAMES.values())),
    Layout("funda", STATEMENT, any_of=(*QUARTERLY_NAMES, *ANNUAL_ITEMS)),
]
LINKS = Layout(
    "links",
    (
        GVKEY,
        Column("lpermno", "number", ("permno",)),
        _coded("linkdt", "date", is_required=True),
        *LINK,
    ),
)

LAYOUTS = [*STOCKS, *NAMES, *DELISTINGS, *STATEMENTS, LINKS]


def labelled(layouts: list[Layout]) -> list[tuple[Layout, str]]:
    """Reads that stack layouts of the same columns, and say which one each row came from."""
    return [(layout, f"select *, '{layout.name}' as layout from typed") for layout in layouts]
