"""Annual and quarterly statements that add up, with their filing dates and restatements."""

import numpy as np
import pandas as pd

from anomaly_warehouse.simulation.companies import quarter_end_months
from anomaly_warehouse.simulation.draws import Array, Floats, Integers
from anomaly_warehouse.simulation.market import Market
from anomaly_warehouse.simulation.timeline import SPLIT_DAY, last_day

MONTHS_BEFORE_LISTING = 36
RESTATED_SHARE = 0.03
BALANCES = (
    "current_assets",
    "cash",
    "receivables",
    "inventory",
    "net_ppe",
    "long_term_investments",
    "total_liabilities",
    "current_liabilities",
    "payables",
    "short_term_debt",
    "long_term_debt",
    "taxes_payable",
    "deferred_taxes",
    "minority_interest",
    "preferred_stock",
    "stockholders_equity",
    "common_equity",
)
# A restatement accrues an expense that the first filing missed.
RAISED_BY_RESTATEMENT = ["overhead", "current_liabilities", "total_liabilities"]
LOWERED_BY_RESTATEMENT = [
    "operating_income_before_depreciation",
    "operating_income",
    "ebit",
    "pretax_income",
    "earnings",
    "net_income",
    "working_capital_change",
    "retained_earnings",
    "common_equity",
    "stockholders_equity",
]

Items = dict[str, Array]  # by fiscal year, quarter and company


def draw_statements(
    market: Market, issuers: pd.DataFrame, rng: np.random.Generator
) -> tuple[pd.DataFrame, Floats]:
    """Every filing version of these primary securities, and their earnings by fiscal year.

    `security` is the label in `issuers`. Units are those of the input layer.
    """
    timeline, company = market.timeline, issuers["company"].to_numpy()
    ratios = {name: ratio[:, None, company] for name, ratio in market.companies.ratios.items()}
    assets = market.months.assets[:, None, company]
    end_month = quarter_end_months(market.companies.year_end_month[:, company])

    levels = _balance_sheet(assets, ratios)
    flows = _income_statement(rng, assets, ratios, levels)
    flows |= _cash_flows(rng, assets, ratios, levels, flows)
    flows |= _shareholder_flows(market, company, end_month)
    flows["cash_dividends"] = flows["common_dividends"] + 0.015 * levels["preferred_stock"]
    levels |= _share_counts(market, issuers, end_month)
    levels["retained_earnings"] = _retained_earnings(market, company, end_month, levels, flows)
    levels["employees"] = _through_the_year(market.companies.employees[:, None, company])
    labels = {
        "security": issuers.index.to_numpy(),
        "fiscal_year": timeline.fiscal_years[:, None, None],
        "fiscal_quarter": np.arange(1, 5)[:, None],
        "period_end": last_day(timeline.months[0] + end_month),
        "filed_on": market.companies.filed_on[:, :, company],
    }
    quarters = {
        name: np.broadcast_to(values, end_month.shape)
        for name, values in (labels | levels | flows).items()
    }
    years = {
        name: values.sum(axis=1) if name in flows else values[:, 3]
        for name, values in quarters.items()
    }
    years["average_shares"] = quarters["average_shares"].mean(axis=1)

    is_public = end_month >= market.companies.listing_month[company] - MONTHS_BEFORE_LISTING
    is_public[0] = False
    filings = pd.concat(
        [_rows(years, is_public[:, 3], "annual"), _rows(quarters, is_public, "quarterly")],
        ignore_index=True,
    )
    filings = pd.concat([filings, _restatements(rng, filings)], ignore_index=True)
    last_price_on = issuers["last_price_on"].loc[filings["security"]].to_numpy()
    return _as_reported(filings[filings["filed_on"] <= last_price_on]), years["earnings"]


def _year_before(values: Floats) -> Floats:
    return np.concatenate([values[:1], values[:-1]])


def _through_the_year(year_end: Floats) -> Floats:
    elapsed = np.array([0.25, 0.5, 0.75, 1.0])[:, None]
    return _year_before(year_end) * (1 - elapsed) + year_end * elapsed


def _quarterly_change(level: Floats) -> Floats:
    in_order = level.reshape(4 * len(level), -1)
    return np.diff(in_order, axis=0, prepend=in_order[:1]).reshape(level.shape)


def _balance_sheet(assets: Floats, ratios: Items) -> Items:
    levels = {name: _through_the_year(assets * ratios[name]) for name in BALANCES}
    return levels | {
        "total_assets": _through_the_year(assets),
        "gross_ppe": _through_the_year(assets * ratios["net_ppe"] * ratios["gross_to_net_ppe"]),
        "preferred_redemption_value": levels["preferred_stock"],
        "preferred_liquidating_value": levels["preferred_stock"],
    }


def _income_statement(
    rng: np.random.Generator, assets: Floats, ratios: Items, levels: Items
) -> Items:
    shape = levels["cash"].shape
    season = rng.lognormal(0, 0.08, shape[1:])

    def by_quarter(yearly: Floats) -> Floats:
        weights = season * rng.lognormal(0, 0.04, shape)
        return yearly * weights / weights.sum(axis=1, keepdims=True)

    yearly_gross_profit = assets * ratios["gross_profit"]
    gross_profit = by_quarter(yearly_gross_profit)
    sales = gross_profit / ratios["gross_margin"]
    overhead = by_quarter(yearly_gross_profit * ratios["overhead_to_gross_profit"])
    depreciation = assets * ratios["net_ppe"] * ratios["depreciation_to_ppe"] / 4
    operating_income = gross_profit - overhead - depreciation
    nonoperating_income = by_quarter(assets * ratios["nonoperating_income"])
    interest = 0.015 * (levels["long_term_debt"] + levels["short_term_debt"])
    pretax_income = operating_income + nonoperating_income - interest
    tax = ratios["tax_rate"] * np.maximum(pretax_income, 0)
    current_tax = tax * (1 - ratios["deferred_to_tax"])
    discontinued = (rng.random(shape) < 0.03) * rng.normal(-0.003, 0.006, shape) * assets
    return {
        "sales": sales,
        "cost_of_goods": sales - gross_profit,
        "overhead": overhead,
        "research": overhead * ratios["research_to_overhead"],
        "depreciation": depreciation,
        "operating_income_before_depreciation": gross_profit - overhead,
        "operating_income": operating_income,
        "ebit": operating_income,
        "nonoperating_income": nonoperating_income,
        "interest_expense": interest,
        "pretax_income": pretax_income,
        "income_tax": tax,
        "federal_tax": current_tax * (1 - ratios["foreign_to_current_tax"]),
        "foreign_tax": current_tax * ratios["foreign_to_current_tax"],
        "deferred_tax_expense": tax - current_tax,
        "earnings": pretax_income - tax,
        "net_income": pretax_income - tax + discontinued,
    }


def _cash_flows(
    rng: np.random.Generator, assets: Floats, ratios: Items, levels: Items, income: Items
) -> Items:
    working_capital_change = _quarterly_change(
        levels["current_assets"]
        - levels["cash"]
        - levels["current_liabilities"]
        + levels["short_term_debt"]
    )
    non_cash = income["depreciation"] + income["deferred_tax_expense"]
    non_cash += rng.normal(0, 0.004, non_cash.shape) * assets
    repaid = _year_before(assets * ratios["long_term_debt"]) * ratios["repayment_to_debt"] / 4
    return {
        "working_capital_change": working_capital_change,
        "operating_cash_flow": income["net_income"] + non_cash - working_capital_change,
        "capital_expenditure": assets * ratios["capital_expenditure"] / 4,
        "debt_repaid": repaid,
        "debt_issued": np.maximum(_quarterly_change(levels["long_term_debt"]) + repaid, 0),
    }


def _shareholder_flows(market: Market, company: Integers, end_month: Integers) -> Items:
    """Dividends and issues, from the market's own months. Per share is on the listing basis."""
    months = market.months
    price, shares = months.opening_price[:-1, company], months.shares[:, company]
    dividend = price * months.dividend_yield[:, company]
    raised = np.diff(shares, axis=0, prepend=shares[:1]) * price

    def in_quarter(monthly: Floats) -> Floats:
        total = np.vstack([np.zeros(len(company)), monthly.cumsum(axis=0)])
        start, end = (np.clip(end_month + shift, 0, len(monthly)) for shift in (-2, 1))
        return total[end, np.arange(len(company))] - total[start, np.arange(len(company))]

    return {
        "dividends_per_share": in_quarter(dividend),
        "common_dividends": in_quarter(dividend * shares),
        "equity_issued": np.maximum(in_quarter(raised), 0),
        "equity_repurchased": np.maximum(-in_quarter(raised), 0),
    }


def _share_counts(market: Market, issuers: pd.DataFrame, end_month: Integers) -> Items:
    """Shares on the listing basis, and the splits by the period's end and by the last price."""
    timeline, months, company = market.timeline, market.months, issuers["company"].to_numpy()
    month = np.clip(end_month, 0, len(timeline.months) - 1)
    shares = months.shares[month, company]
    last_split_month = timeline.month_of_day[np.maximum(issuers["last_day"] - SPLIT_DAY, 0)]
    return {
        "shares_outstanding": shares,
        "average_shares": shares - _quarterly_change(shares) / 2,
        "splits": months.splits[month, company],
        "split_factor": months.splits[last_split_month, company] / months.splits[month, company],
    }


def _retained_earnings(
    market: Market, company: Integers, end_month: Integers, levels: Items, flows: Items
) -> Floats:
    """Half of common equity in the last quarter before listing, and rolled from there."""
    kept = (flows["net_income"] - flows["cash_dividends"]).reshape(4 * len(end_month), -1)
    total = kept.cumsum(axis=0)
    quarter = (end_month < market.companies.listing_month[company]).sum(axis=(0, 1)) - 1
    start = levels["common_equity"].reshape(kept.shape) / 2 - total
    return (total + start[quarter, np.arange(len(company))]).reshape(end_month.shape)


def _rows(items: Items, keep: Array, frequency: str) -> pd.DataFrame:
    columns = {name: values[keep] for name, values in items.items()}
    return pd.DataFrame({"frequency": frequency, "is_restatement": False} | columns)


def _restatements(rng: np.random.Generator, filings: pd.DataFrame) -> pd.DataFrame:
    restated = filings[rng.random(len(filings)) < RESTATED_SHARE].copy()
    charge = restated["sales"] * rng.uniform(0.002, 0.02, len(restated))
    restated[RAISED_BY_RESTATEMENT] = restated[RAISED_BY_RESTATEMENT].add(charge, axis=0)
    restated[LOWERED_BY_RESTATEMENT] = restated[LOWERED_BY_RESTATEMENT].sub(charge, axis=0)
    restated["filed_on"] += rng.integers(8, 65, len(restated)) * np.timedelta64(7, "D")
    return restated.assign(is_restatement=True)


def _as_reported(filings: pd.DataFrame) -> pd.DataFrame:
    """Puts share counts and per-share items on the split basis of the period's end."""
    splits = filings["splits"]
    reported = filings.drop(columns="splits").assign(
        shares_outstanding=filings["shares_outstanding"] * splits,
        average_shares=filings["average_shares"] * splits,
        dividends_per_share=filings["dividends_per_share"] / splits,
        basic_eps=filings["earnings"] / (filings["average_shares"] * splits),
    )
    amounts = reported.select_dtypes("float").columns.drop("split_factor")
    return reported.round(dict.fromkeys(amounts, 6)).sort_values(
        ["security", "frequency", "period_end", "filed_on"], ignore_index=True
    )
