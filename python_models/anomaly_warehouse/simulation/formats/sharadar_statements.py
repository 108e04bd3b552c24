"""Sharadar's SF1: six dimensions, whole units of the reporting currency, inflows positive."""

import numpy as np
import pandas as pd

from anomaly_warehouse.simulation.batches import Batch
from anomaly_warehouse.simulation.draws import Floats

HEADER = """ticker dimension calendardate datekey reportperiod fiscalperiod lastupdated accoci
assets assetsavg assetsc assetsnc assetturnover bvps capex cashneq cashnequsd cor consolinc
currentratio de debt debtc debtnc debtusd deferredrev depamor deposits divyield dps ebit ebitda
ebitdamargin ebitdausd ebitusd ebt eps epsdil epsusd equity equityavg equityusd ev evebit evebitda
fcf fcfps fxusd gp grossmargin intangibles intexp invcap invcapavg inventory investments
investmentsc investmentsnc liabilities liabilitiesc liabilitiesnc marketcap ncf ncfbus ncfcommon
ncfdebt ncfdiv ncff ncfi ncfinv ncfo ncfx netinc netinccmn netinccmnusd netincdis netincnci
netmargin opex opinc payables payoutratio pb pe pe1 ppnenet prefdivis price ps ps1 receivables
retearn revenue revenueusd rnd roa roe roic ros sbcomp sgna sharefactor sharesbas shareswa
shareswadil sps tangibles taxassets taxexp taxliabilities tbvps workingcapital"""

SHORT_TERM_INVESTMENTS = 0.3
# Financial companies do not divide their balance sheets by term.
CLASSIFIED = [
    *("assetsc", "assetsnc", "investmentsc", "investmentsnc", "workingcapital"),
    *("liabilitiesc", "liabilitiesnc", "debtc", "debtnc"),
]


def reporting_currency(company: pd.Series) -> Floats:
    """Units to the dollar: one company in 25 reports in Canadian dollars."""
    return np.where(company % 25 == 7, 1.25, 1.0)


def sf1(batch: Batch) -> pd.DataFrame:
    filings = batch.statements
    fx = reporting_currency(batch.lookup("company", filings))
    is_annual = filings["frequency"] == "annual"
    is_financial = batch.lookup("sic_code", filings).between(6000, 6999)
    levels = _levels(filings, is_financial).mul(1e6 * fx, axis=0)
    levels["sharesbas"] = 1e6 * filings["shares_outstanding"] * filings["split_factor"]
    levels["shareswa"] = 1e6 * filings["average_shares"] * filings["split_factor"]
    flows = _flows(filings).mul(1e6 * fx, axis=0)
    flows["revenueusd"] = 1e6 * filings["sales"]
    flows["eps"] = flows["netinccmn"] / levels["shareswa"]
    flows["dps"] = filings["dividends_per_share"] / filings["split_factor"]
    quarter = "Q" + filings["fiscal_quarter"].astype(str)
    labels = pd.DataFrame(
        {
            "ticker": batch.lookup("ticker", filings),
            "calendardate": filings["period_end"].mask(
                is_annual, filings["period_end"] + pd.offsets.YearEnd(0)
            ),
            "datekey": filings["filed_on"],
            "reportperiod": filings["period_end"],
            "fiscalperiod": filings["fiscal_year"].astype(str)
            + "-"
            + quarter.mask(is_annual, "FY"),
            "lastupdated": batch.market.timeline.days[-1],
            "fxusd": fx,
            "sharefactor": 1.0,
        }
    )
    rows = pd.concat([labels, levels, flows], axis=1)

    def trailing(quarters: pd.DataFrame) -> pd.DataFrame:
        by_company = quarters.groupby("ticker")[list(flows)]
        year = sum(by_company.shift(lag) for lag in range(4))
        return quarters.assign(**year).dropna(subset="revenue")

    is_latest = ~filings.duplicated(["security", "frequency", "period_end"], keep="last")
    restated = rows.assign(datekey=rows["reportperiod"])
    dimensions = {
        "ARQ": rows[~is_annual],
        "ARY": rows[is_annual],
        "ART": trailing(rows[~is_annual & ~filings["is_restatement"]]),
        "MRQ": restated[~is_annual & is_latest],
        "MRY": restated[is_annual & is_latest],
        "MRT": trailing(restated[~is_annual & is_latest]),
    }
    table = pd.concat(dimensions, names=["dimension"]).reset_index("dimension")
    whole = [name for name in [*levels, *flows] if name not in ("eps", "dps")]
    table = table.round(dict.fromkeys(whole, 0) | {"eps": 3, "dps": 3})
    return table.astype(dict.fromkeys(whole, "Int64")).reindex(columns=HEADER.split())


def _levels(filings: pd.DataFrame, is_financial: pd.Series) -> pd.DataFrame:
    invested = SHORT_TERM_INVESTMENTS * filings["cash"] * ~is_financial
    levels = pd.DataFrame(
        {
            "assets": filings["total_assets"],
            "assetsc": filings["current_assets"],
            "assetsnc": filings["total_assets"] - filings["current_assets"],
            "cashneq": filings["cash"] - invested,
            "investments": invested + filings["long_term_investments"],
            "investmentsc": invested,
            "investmentsnc": filings["long_term_investments"],
            "receivables": filings["receivables"],
            "inventory": filings["inventory"],
            "ppnenet": filings["net_ppe"],
            "liabilities": filings["total_liabilities"],
            "liabilitiesc": filings["current_liabilities"],
            "liabilitiesnc": filings["total_liabilities"] - filings["current_liabilities"],
            "payables": filings["payables"],
            "debt": filings["short_term_debt"] + filings["long_term_debt"],
            "debtc": filings["short_term_debt"],
            "debtnc": filings["long_term_debt"],
            "taxliabilities": filings["deferred_taxes"] + filings["taxes_payable"],
            "equity": filings["stockholders_equity"],
            "retearn": filings["retained_earnings"],
            "workingcapital": filings["current_assets"] - filings["current_liabilities"],
            **dict.fromkeys(["accoci", "deferredrev", "deposits", "intangibles", "taxassets"], 0.0),
        }
    )
    levels.loc[is_financial, CLASSIFIED] = np.nan
    return levels


def _flows(filings: pd.DataFrame) -> pd.DataFrame:
    preferred_dividends = filings["cash_dividends"] - filings["common_dividends"]
    ebit = filings["net_income"] + filings["income_tax"] + filings["interest_expense"]
    net_equity = filings["equity_issued"] - filings["equity_repurchased"]
    net_debt = filings["debt_issued"] - filings["debt_repaid"]
    return pd.DataFrame(
        {
            "revenue": filings["sales"],
            "cor": filings["cost_of_goods"],
            "gp": filings["sales"] - filings["cost_of_goods"],
            "sgna": filings["overhead"] - filings["research"],
            "rnd": filings["research"],
            "opex": filings["overhead"] + filings["depreciation"],
            "opinc": filings["operating_income"],
            "depamor": filings["depreciation"],
            "intexp": filings["interest_expense"],
            "ebit": ebit,
            "ebitda": ebit + filings["depreciation"],
            "ebt": filings["net_income"] + filings["income_tax"],
            "taxexp": filings["income_tax"],
            "consolinc": filings["net_income"],
            "netinc": filings["net_income"],
            "netincdis": filings["earnings"] - filings["net_income"],
            "prefdivis": preferred_dividends,
            "netinccmn": filings["net_income"] - preferred_dividends,
            "ncfo": filings["operating_cash_flow"],
            "capex": -filings["capital_expenditure"],
            "fcf": filings["operating_cash_flow"] - filings["capital_expenditure"],
            "ncfdiv": -filings["common_dividends"],
            "ncfcommon": net_equity,
            "ncfdebt": net_debt,
            "ncff": net_equity + net_debt - filings["cash_dividends"],
            **dict.fromkeys(["netincnci", "sbcomp"], 0.0),
        }
    )
