"""What each company is, apart from its share price: traits, ratios and filing dates."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from anomaly_warehouse.seeding import generator
from anomaly_warehouse.simulation.draws import (
    Dates,
    Floats,
    Integers,
    persistent_normal,
    persistent_uniform,
)
from anomaly_warehouse.simulation.timeline import YEARS_BEFORE, Timeline, last_day

EXIT_RATE = 0.00555
SECOND_CLASS_SHARE = 0.02
NON_COMMON_SHARE = 0.025
OTHER_CURRENT_ASSETS = 0.02
OTHER_CURRENT_LIABILITIES = 0.04

# One code from each two-digit SIC group. A small market uses the first few.
INDUSTRIES = {
    1311: "Oil and Gas",
    2080: "Beverages",
    2834: "Pharmaceuticals",
    3312: "Steel",
    3571: "Computers",
    3674: "Semiconductors",
    3714: "Vehicle Parts",
    3841: "Medical Instruments",
    4813: "Telecommunications",
    4911: "Electric Utilities",
    5311: "Department Stores",
    6331: "Insurance",
    7372: "Software",
    8062: "Hospitals",
    1040: "Gold Mining",
    1531: "Home Building",
    2320: "Clothing",
    2621: "Paper",
    2711: "Newspapers",
    2911: "Refining",
    3089: "Plastics",
    3440: "Metal Products",
    4213: "Trucking",
    4512: "Airlines",
    5065: "Wholesale",
    5411: "Groceries",
    5812: "Restaurants",
    6211: "Brokers",
    7011: "Hotels",
    8711: "Engineering",
}

# Low, high and yearly persistence. Each is a share of total assets unless its name says otherwise,
# and each is drawn apart from the others: that is what makes some characteristics exactly null.
RATIOS = {
    "cash": (0.01, 0.30, 0.7),
    "receivables": (0.04, 0.18, 0.95),
    "inventory": (0.02, 0.16, 0.95),
    "net_ppe": (0.08, 0.28, 0.97),
    "long_term_investments": (0.0, 0.05, 0.9),
    "payables": (0.04, 0.14, 0.95),
    "short_term_debt": (0.005, 0.06, 0.7),
    "taxes_payable": (0.001, 0.015, 0.6),
    "long_term_debt": (0.0, 1.0, 0.85),
    "deferred_taxes": (0.0, 0.04, 0.95),
    "other_liabilities": (0.01, 0.08, 0.9),
    "minority_interest": (-0.06, 0.02, 0.98),
    "preferred_stock": (-0.17, 0.03, 0.98),
    "gross_profit": (0.10, 0.65, 0.8),
    "capital_expenditure": (0.02, 0.09, 0.6),
    "nonoperating_income": (-0.01, 0.015, 0.2),
    "gross_margin": (0.18, 0.62, 0.9),
    "overhead_to_gross_profit": (0.35, 0.90, 0.8),
    "research_to_overhead": (-0.35, 0.35, 0.995),
    "depreciation_to_ppe": (0.08, 0.30, 0.8),
    "gross_to_net_ppe": (1.4, 2.4, 0.98),
    "repayment_to_debt": (0.02, 0.35, 0.4),
    "tax_rate": (0.25, 0.40, 0.5),
    "deferred_to_tax": (-0.2, 0.4, 0.4),
    "foreign_to_current_tax": (0.0, 0.4, 0.9),
}


@dataclass(frozen=True)
class Companies:
    """The last axis is the company. A first axis is the fiscal year or the month."""

    security_type: np.ndarray
    second_class_share: Floats
    industry: Integers
    exchange: np.ndarray
    listing_month: Integers
    listing_cap: Floats
    beta: Floats
    year_end_month: Integers  # by fiscal year, on the timeline's months
    filed_on: Dates  # by fiscal year and quarter
    ratios: dict[str, Floats]  # by fiscal year
    employees: Floats  # by fiscal year
    analyst_count: Integers  # by month, zero if uncovered
    forecast_dispersion: Floats  # by month


def draw_companies(timeline: Timeline, n_securities: int, seed: int) -> Companies:
    rng = generator("simulation", seed, "companies")
    n_second = round(n_securities * SECOND_CLASS_SHARE)
    n = n_securities - n_second
    n_months, n_years = len(timeline.months), len(timeline.fiscal_years)

    # Listings replace exits one for one, on average.
    n_live = round(n / (1 + EXIT_RATE * n_months))
    listing_month = np.zeros(n, dtype=np.int64)
    listing_month[n_live:] = np.sort(rng.integers(1, n_months - 1, n - n_live))
    size = rng.standard_normal(n)
    listing_cap = np.maximum(450 * np.exp(1.8 * size + 0.003 * listing_month), 8)
    standing = size + 0.7 * rng.standard_normal(n)

    special = rng.permutation(n)
    others = special[n_second : n_second + round(n_securities * NON_COMMON_SHARE)]
    security_type = np.full(n, "common", dtype=object)
    security_type[others] = np.resize(["fund", "adr"], len(others))
    second_class_share = np.zeros(n)
    second_class_share[special[:n_second]] = rng.uniform(0.1, 0.35, n_second)

    closing_month = rng.choice([2, 5, 8, 11], n, p=[0.08, 0.12, 0.1, 0.7])
    year_end_month = 12 * (np.arange(n_years)[:, None] - YEARS_BEFORE) + closing_month
    delays = rng.integers(25, 50, (n_years, 4, n))
    delays[:, 3] = rng.integers(50, 105, (n_years, n))
    period_ends = last_day(timeline.months[0] + quarter_end_months(year_end_month))

    hiring = rng.normal(0.03, 0.14, (n_years, n)).cumsum(axis=0)
    hiring -= hiring[listing_month // 12 + YEARS_BEFORE, np.arange(n)]
    following = np.rint(persistent_uniform(rng, (n_months, n), 0, 8, 0.9) + 2 * np.exp(size / 1.5))
    is_covered = (standing > -1.2) & (security_type == "common")
    return Companies(
        security_type=security_type,
        second_class_share=second_class_share,
        industry=np.arange(n) % np.clip(n_live // 7, 3, len(INDUSTRIES)),
        exchange=np.select([standing > 0.3, rng.random(n) < 0.15], ["NYSE", "AMEX"], "NASDAQ"),
        listing_month=listing_month,
        listing_cap=listing_cap,
        beta=np.clip(rng.normal(1, 0.3, n), 0.2, 2),
        year_end_month=year_end_month,
        filed_on=np.busday_offset(period_ends + delays, 0, roll="forward"),
        ratios=_draw_ratios(rng, (n_years, n)),
        employees=0.005 * listing_cap * np.exp(hiring),
        analyst_count=np.where(is_covered, np.maximum(following, 2), 0).astype(np.int64),
        forecast_dispersion=0.06 * np.exp(0.8 * persistent_normal(rng, (n_months, n), 0.85)),
    )


def quarter_end_months(year_end_month: Integers) -> Integers:
    """By fiscal year, quarter and company."""
    return year_end_month[:, None] + np.array([-9, -6, -3, 0])[:, None]


def list_securities(companies: Companies) -> pd.DataFrame:
    """One row a security, in company order, a second share class following the first."""
    company = np.repeat(np.arange(len(companies.beta)), 1 + (companies.second_class_share > 0))
    is_second = np.append(False, company[1:] == company[:-1])
    second_share = companies.second_class_share[company]
    stems = pd.Series(company).map(_letters)
    sic_code = np.array(list(INDUSTRIES))[companies.industry[company]]
    return pd.DataFrame(
        {
            "company": company,
            "ticker": stems + np.where(is_second, "B", ""),
            "name": "Simulated " + stems + " Inc",
            "is_primary": ~is_second,
            "has_two_classes": second_share > 0,
            "class_share": np.where(is_second, second_share, 1 - second_share),
            "security_type": companies.security_type[company],
            "exchange": companies.exchange[company],
            "sic_code": sic_code,
            "industry": [INDUSTRIES[code] for code in sic_code],
        }
    )


def _letters(number: int) -> str:
    return "Z" + "".join(chr(ord("A") + number // 26**place % 26) for place in (3, 2, 1, 0))


def _draw_ratios(rng: np.random.Generator, shape: tuple[int, int]) -> dict[str, Floats]:
    ratios = {name: persistent_uniform(rng, shape, *terms) for name, terms in RATIOS.items()}
    for name in ("minority_interest", "preferred_stock", "research_to_overhead"):
        ratios[name] = np.maximum(ratios[name], 0)
    # The steep end leaves about one company in a hundred with negative equity.
    debt = ratios["long_term_debt"]
    ratios["long_term_debt"] = 0.02 + 0.35 * debt + 0.55 * debt**40
    ratios["current_assets"] = (
        OTHER_CURRENT_ASSETS + ratios["cash"] + ratios["receivables"] + ratios["inventory"]
    )
    ratios["current_liabilities"] = (
        OTHER_CURRENT_LIABILITIES
        + ratios["payables"]
        + ratios["short_term_debt"]
        + ratios["taxes_payable"]
    )
    ratios["total_liabilities"] = (
        ratios["current_liabilities"]
        + ratios["long_term_debt"]
        + ratios["deferred_taxes"]
        + ratios["other_liabilities"]
    )
    ratios["stockholders_equity"] = 1 - ratios["total_liabilities"] - ratios["minority_interest"]
    ratios["common_equity"] = ratios["stockholders_equity"] - ratios["preferred_stock"]
    return ratios
