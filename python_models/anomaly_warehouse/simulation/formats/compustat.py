"""Compustat's annual and quarterly files and the link table, which both CRSP formats share."""

import numpy as np
import pandas as pd

from anomaly_warehouse.simulation.batches import Batch

# The annual name, then the quarterly one. A quarterly name ending in "y" is year-to-date.
MNEMONICS = {
    "total_assets": ("at", "atq"),
    "current_assets": ("act", "actq"),
    "cash": ("che", "cheq"),
    "receivables": ("rect", "rectq"),
    "inventory": ("invt", "invtq"),
    "net_ppe": ("ppent", "ppentq"),
    "gross_ppe": ("ppegt", "ppegtq"),
    "long_term_investments": ("ivao", "ivaoq"),
    "total_liabilities": ("lt", "ltq"),
    "current_liabilities": ("lct", "lctq"),
    "payables": ("ap", "apq"),
    "short_term_debt": ("dlc", "dlcq"),
    "long_term_debt": ("dltt", "dlttq"),
    "taxes_payable": ("txp", "txpq"),
    "deferred_taxes": ("txditc", "txditcq"),
    "minority_interest": ("mib", "mibq"),
    "preferred_stock": ("pstk", "pstkq"),
    "preferred_redemption_value": ("pstkrv", None),
    "preferred_liquidating_value": ("pstkl", None),
    "stockholders_equity": ("seq", "seqq"),
    "common_equity": ("ceq", "ceqq"),
    "retained_earnings": ("re", "req"),
    "sales": ("sale", "saleq"),
    "cost_of_goods": ("cogs", "cogsq"),
    "overhead": ("xsga", "xsgaq"),
    "research": ("xrd", "xrdq"),
    "depreciation": ("dp", "dpq"),
    "operating_income_before_depreciation": ("oibdp", "oibdpq"),
    "operating_income": ("oiadp", "oiadpq"),
    "ebit": ("ebit", None),
    "nonoperating_income": ("nopi", "nopiq"),
    "interest_expense": ("xint", "xintq"),
    "pretax_income": ("pi", "piq"),
    "income_tax": ("txt", "txtq"),
    "federal_tax": ("txfed", None),
    "foreign_tax": ("txfo", None),
    "deferred_tax_expense": ("txdi", "txdiq"),
    "earnings": ("ib", "ibq"),
    "net_income": ("ni", "niq"),
    "operating_cash_flow": ("oancf", "oancfy"),
    "working_capital_change": ("wcapch", "wcapchy"),
    "capital_expenditure": ("capx", "capxy"),
    "cash_dividends": ("dv", "dvy"),
    "common_dividends": ("dvc", None),
    "equity_issued": ("sstk", "sstky"),
    "equity_repurchased": ("prstkc", "prstkcy"),
    "debt_issued": ("dltis", "dltisy"),
    "debt_repaid": ("dltr", "dltry"),
    "basic_eps": ("epspx", "epspxq"),
    "dividends_per_share": ("dvpsx_f", "dvpsxq"),
    "shares_outstanding": ("csho", "cshoq"),
    "average_shares": ("cshpri", "cshprq"),
    "split_factor": ("ajex", "ajexq"),
    "employees": ("emp", None),
}


def permno(security: pd.Series | pd.Index) -> pd.Series | pd.Index:
    return 10_000 + security


def permco(company: pd.Series) -> pd.Series:
    return 50_000 + company


def tables(batch: Batch) -> dict[str, pd.DataFrame]:
    return {
        "wrds/funda.csv.gz": _annual(batch),
        "wrds/fundq.csv.gz": _quarterly(batch),
        "wrds/ccmxpf_lnkhist.csv": _links(batch.securities),
    }


def _gvkey(company: pd.Series) -> pd.Series:
    return (1_000 + company).astype(str).str.zfill(6)


def _labels(batch: Batch, filings: pd.DataFrame) -> pd.DataFrame:
    months_to_year_end = 3 * (4 - filings["fiscal_quarter"])
    year_end_month = (filings["period_end"].dt.month + months_to_year_end - 1) % 12 + 1
    return pd.DataFrame(
        {
            "gvkey": _gvkey(batch.lookup("company", filings)),
            "datadate": filings["period_end"],
            # A fiscal year that ends before June carries the number of the year before.
            "fyear": filings["fiscal_year"] - (year_end_month < 6),
            "fyr": year_end_month,
            "indfmt": "INDL",
            "consol": "C",
            "popsrc": "D",
            "datafmt": "STD",
            "tic": batch.lookup("ticker", filings),
            "curcd": "USD",
            "costat": np.where(batch.lookup("delisted_on", filings).notna(), "I", "A"),
        }
    )


def _annual(batch: Batch) -> pd.DataFrame:
    """First reports as STD, restatements as SUMM_STD, and a second layout for financials."""
    filings = batch.statements[batch.statements["frequency"] == "annual"]
    names = {item: annual for item, (annual, _) in MNEMONICS.items()}
    table = _labels(batch, filings).join(filings[list(names)].rename(columns=names))
    table.loc[filings["is_restatement"], "datafmt"] = "SUMM_STD"
    is_financial = batch.lookup("sic_code", filings).between(6000, 6999)
    return pd.concat([table, table[is_financial].assign(indfmt="FS", sale=np.nan, cogs=np.nan)])


def _quarterly(batch: Batch) -> pd.DataFrame:
    """Restated figures overwrite the first ones, under the first announcement date."""
    versions = batch.statements[batch.statements["frequency"] == "quarterly"]
    first_filed_on = versions.groupby(["security", "period_end"])["filed_on"].transform("min")
    filings = versions.drop_duplicates(["security", "period_end"], keep="last")
    names = {item: quarterly for item, (_, quarterly) in MNEMONICS.items() if quarterly}
    items = filings[list(names)].rename(columns=names)

    flows = [name for name in items if name.endswith("y")]
    years = items[flows].groupby([filings["security"], filings["fiscal_year"]])
    is_from_first_quarter = years.cumcount() + 1 == filings["fiscal_quarter"]
    items[flows] = years.cumsum().round(6).where(is_from_first_quarter, axis=0)

    labels = _labels(batch, filings).rename(columns={"fyear": "fyearq", "curcd": "curcdq"})
    announced_on = (first_filed_on - np.timedelta64(7, "D")).where(versions.index % 19 > 0)
    return labels.assign(fqtr=filings["fiscal_quarter"], rdq=announced_on).join(items)


def _links(securities: pd.DataFrame) -> pd.DataFrame:
    common = securities[securities["security_type"] == "common"]
    ended_on = common["recorded_exit_on"].dt.strftime("%Y-%m-%d")
    links = pd.DataFrame(
        {
            "gvkey": _gvkey(common["company"]),
            "tic": common["ticker"],
            "LINKPRIM": np.where(common["is_primary"], "P", "J"),
            "LIID": np.where(common["is_primary"], "01", "02"),
            "LINKTYPE": np.where(common["company"] % 3 == 0, "LU", "LC"),
            "LPERMNO": permno(common.index),
            "LPERMCO": permco(common["company"]),
            "LINKDT": common["listed_on"],
            "LINKENDDT": ended_on.astype("str").fillna("E"),
        }
    )
    # Duplicate links to another company's accounts, which a connector must not follow.
    decoys = links.iloc[::20].assign(gvkey=links["gvkey"].iloc[-1], LINKTYPE="LD")
    return pd.concat([links, decoys])
