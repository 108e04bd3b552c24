"""Which data set of the French library a file is, by its content first and its name second."""

import re
from collections.abc import Sequence

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers.layouts import plain
from anomaly_warehouse.readers.sources import Source

US = "usa"
US_FACTORS = {
    frozenset({"mktrf", "smb", "hml", "rmw", "cma", "rf"}): "F-F_Research_Data_5_Factors_2x3",
    frozenset({"mktrf", "smb", "hml", "rf"}): "F-F_Research_Data_Factors",
    frozenset({"mom"}): "F-F_Momentum_Factor",
    frozenset({"strev"}): "F-F_ST_Reversal_Factor",
    frozenset({"ltrev"}): "F-F_LT_Reversal_Factor",
}
FACTORS = frozenset({"wml"}).union(*US_FACTORS)
REGION = re.compile(
    r"(?<![a-z])((?:developed|global)(?:_ex_us)?|emerging|europe|japan|asia_pacific_ex_japan"
    r"|north_america)(?![a-z])"
)
US_NAME = re.compile(r"f-f_(research|momentum|[sl]t_reversal)|(\d+_)?(industry_)?portfolios_")
# The regional portfolios begin in July 1989 or later.
FIRST_REGIONAL_YEAR = 1989


def vintage_of(preamble: str) -> str | None:
    """The month of the database that the file was made from, as YYYYMM."""
    found = re.search(r"using the (\d{6}) \w+ database", preamble)
    return found[1] if found else None


def region_of(source: Source, preamble: str, columns: Sequence[str], first_year: int) -> str:
    """'usa' only on evidence, because the regional files have the same column names."""
    name = _name(source).lower()
    if "Data Items" in preamble:
        return name.removeprefix("ind_")
    if "CRSP" in preamble and "Bloomberg" not in preamble:
        return US
    if found := REGION.search(name):
        return found[1]
    names = set(map(plain, columns))
    if "Bloomberg" in preamble or "wml" in names:
        return "unknown"
    is_only_american = not names.isdisjoint({"mom", "strev", "ltrev", "agric", "nodur"})
    if US_NAME.match(name) or is_only_american or first_year < FIRST_REGIONAL_YEAR:
        return US
    raise InputError(
        f"{source.file_name}: nothing tells whether these are US or regional returns. Restore the "
        "file's opening lines, or give it the library's name, such as F-F_Research_Data_Factors."
    )


def dataset_of(source: Source, preamble: str, columns: Sequence[str], region: str) -> str:
    """The library's name for the data set, without its frequency."""
    name = _name(source)
    if region != US:
        return f"Non_US_{name}" if region == "unknown" else name
    names = [plain(column) for column in columns]
    for factors, dataset in US_FACTORS.items():
        if factors.issubset(names):
            return dataset
    if names[0] in ("agric", "nodur", "cnsmr", "food") and names[-1] == "other":
        known = f"{len(names)}_Industry_Portfolios"
    elif len(names) == 25 and (names[0], names[-1]) == ("smalllobm", "bighibm"):
        known = "25_Portfolios_5x5"
    elif "returns for size portfolios" in preamble:
        known = "Portfolios_Formed_on_ME"
    else:
        known = re.sub(r"_wout_div", "", name, flags=re.IGNORECASE)
    without_dividends = r"(w(ith)?out|ex|exclud\w+)[-_ ]div"
    is_price_return = re.search(without_dividends, f"{source.stem} {preamble}", re.IGNORECASE)
    return f"{known}_Wout_Div" if is_price_return else known


def _name(source: Source) -> str:
    """Without the frequency, the edition, or what a browser adds to a second download."""
    name = re.sub(r"\s*\(\d+\)$", "", source.stem).replace(" ", "_")
    return re.sub(r"_(daily|weekly|csv|txt)(?![a-z]).*", "", name, flags=re.IGNORECASE)
