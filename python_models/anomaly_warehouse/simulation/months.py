"""The whole market, month by month: true returns, share counts, assets and exits."""

from dataclasses import dataclass

import numpy as np

from anomaly_warehouse.seeding import generator
from anomaly_warehouse.simulation import premia
from anomaly_warehouse.simulation.companies import Companies
from anomaly_warehouse.simulation.draws import (
    Flags,
    Floats,
    Integers,
    fat_tailed_variance,
    persistent_normal,
)
from anomaly_warehouse.simulation.factors import MARKET_PREMIUM, RISKY_PREMIA, STYLES, Factors
from anomaly_warehouse.simulation.timeline import Timeline

MERGER_RATE = 0.0030
UNEXPLAINED_EXIT_RATE = 0.0005
DISTRESS_RATE = 0.0020
DISTRESS_PAYOFF = -0.30


@dataclass(frozen=True)
class Months:
    """By month and company. Prices and shares are on the split basis of the listing day."""

    opening_price: Floats  # one row more than there are months
    shares: Floats
    splits: Floats  # new shares per listing-day share, after the month's split
    dividend_yield: Floats  # the share of the price that is paid out on the ex-date
    log_return: Floats
    expected_return: Floats
    own_variance: Floats
    loadings: Floats  # by month, company and style
    assets: Floats  # by fiscal year
    exit_month: Integers  # by company; the number of months if it stays
    exit_class: np.ndarray  # by company


def run_months(timeline: Timeline, companies: Companies, factors: Factors, seed: int) -> Months:
    rng = generator("simulation", seed, "months")
    months = _starting_state(rng, timeline, companies)
    n_months, n = months.shares.shape
    style_shocks = timeline.monthly_sum(factors.styles)
    style_variances = timeline.monthly_sum(factors.style_variances)
    industry_shocks = timeline.monthly_sum(factors.industries)
    industry_variance = timeline.monthly_sum(factors.industry_variance)
    spreads = {name: s["expected_spread"].to_numpy() for name, s in factors.schedules.items()}
    volatility_state = np.exp(0.25 * persistent_normal(rng, (n_months, n), 0.95))
    assets_to_cap = rng.normal(0.2, 0.4, len(companies.beta))

    for month in range(n_months):
        is_live = (companies.listing_month <= month) & (months.exit_month >= month)
        is_ranked = is_live & (companies.listing_month < month)
        is_ranked &= companies.security_type == "common"
        cap = months.opening_price[month] * months.shares[max(month - 1, 0)]
        known = _known_characteristics(timeline, companies, months, cap, month)
        scores = {
            p.characteristic: premia.score(p, np.where(is_ranked, known[p.characteristic], np.nan))
            for p in premia.PREMIA
        }
        smallness = -premia.centred_ranks(np.where(is_live, cap, np.nan))
        loadings = np.column_stack(
            [companies.beta, smallness, *(scores[p.characteristic] for p in RISKY_PREMIA)]
        )
        expected = MARKET_PREMIUM * companies.beta
        expected += sum(spreads[name][month] * score for name, score in scores.items())

        # Survivors are paid for the risk of failure, so that exits plant no size premium.
        distress_rate = DISTRESS_RATE * 4 * (smallness + 0.5) ** 3 * is_ranked
        drift = np.log1p(expected) - np.log1p(distress_rate * DISTRESS_PAYOFF)
        volatility = np.clip(0.085 * (cap / 500) ** -0.11, 0.045, 0.16) * volatility_state[month]
        own_variance = volatility**2 * np.minimum(fat_tailed_variance(rng, n, 7), 8)
        variance = own_variance + loadings**2 @ style_variances[month] + industry_variance[month]
        shock = loadings @ style_shocks[month] + industry_shocks[month, companies.industry]
        shock += np.sqrt(own_variance) * rng.standard_normal(n)

        months.loadings[month] = loadings
        months.own_variance[month] = own_variance
        months.expected_return[month] = expected
        months.log_return[month] = np.where(is_live, drift + shock - variance / 2, 0)
        months.dividend_yield[month] *= is_live
        growth = np.exp(months.log_return[month]) * (1 - months.dividend_yield[month])
        months.opening_price[month + 1] = months.opening_price[month] * growth
        _split(rng, months, month, is_live & (companies.listing_month < month))
        _invest(companies, months, month, is_live, assets_to_cap)
        if month < n_months - 2:
            _exit(rng, months, month, is_ranked, distress_rate)
    return months


def _starting_state(rng: np.random.Generator, timeline: Timeline, companies: Companies) -> Months:
    n_months, n = len(timeline.months), len(companies.beta)
    month = np.arange(n_months)[:, None]
    price = np.clip(22 * (companies.listing_cap / 450) ** 0.25 * rng.lognormal(0, 0.3, n), 6, 110)
    issuance = 0.001 + 0.003 * persistent_normal(rng, (n_months, n), 0.9)
    issuance += (rng.random((n_months, n)) < 0.008) * rng.exponential(0.08, (n_months, n))
    issuance *= month > companies.listing_month
    quarterly_yield = (rng.random(n) < 0.6) * rng.uniform(0.001, 0.011, n)

    growth = rng.normal(0.03, 0.12, companies.year_end_month.shape).cumsum(axis=0)
    listing_year = (companies.year_end_month < companies.listing_month).sum(axis=0)
    growth -= growth[listing_year, np.arange(n)]
    return Months(
        opening_price=np.tile(price, (n_months + 1, 1)),
        shares=companies.listing_cap / price * np.exp(issuance.cumsum(axis=0)),
        splits=np.ones((n_months, n)),
        dividend_yield=quarterly_yield * (month % 3 == rng.integers(0, 3, n)),
        log_return=np.zeros((n_months, n)),
        expected_return=np.zeros((n_months, n)),
        own_variance=np.zeros((n_months, n)),
        loadings=np.zeros((n_months, n, len(STYLES))),
        assets=companies.listing_cap * rng.lognormal(0.2, 0.6, n) * np.exp(growth),
        exit_month=np.full(n, n_months),
        exit_class=np.full(n, None, dtype=object),
    )


def _known_characteristics(
    timeline: Timeline, companies: Companies, months: Months, cap: Floats, month: int
) -> dict[str, Floats]:
    """The planted characteristics at the end of the month before, from reports filed by then."""
    before = max(month - 1, 0)
    company = np.arange(len(cap))
    year = (companies.filed_on[:, 3] < timeline.days[timeline.last_day[before]]).sum(axis=0) - 1
    age = before - companies.listing_month

    def ratio(name: str) -> Floats:
        return companies.ratios[name][year, company]

    assets = months.assets[year, company]
    book = (ratio("common_equity") + ratio("deferred_taxes")) * assets
    debt = ratio("long_term_debt") + ratio("short_term_debt")
    issuance = months.shares[before] / months.shares[max(before - 12, 0)]
    momentum = months.log_return[max(before - 11, 0) : before].sum(axis=0)
    is_covered = companies.analyst_count[before] > 0
    return {
        "gross_profit_to_assets": ratio("gross_profit"),
        "cash_to_assets": ratio("cash"),
        "debt_to_capital": debt / (debt + ratio("stockholders_equity")),
        "asset_growth": assets / months.assets[year - 1, company],
        "employee_growth": companies.employees[year, company]
        / companies.employees[year - 1, company],
        "book_to_market": np.where(book > 0, book / cap, np.nan),
        "share_issuance_12m": np.where(age >= 12, issuance, np.nan),
        "momentum_12_2": np.where(age >= 12, momentum, np.nan),
        "forecast_dispersion": np.where(is_covered, companies.forecast_dispersion[before], np.nan),
    }


def _split(rng: np.random.Generator, months: Months, month: int, may_split: Flags) -> None:
    so_far = months.splits[max(month - 1, 0)]
    price = months.opening_price[month] / so_far
    is_willing = rng.random(len(price)) < 0.15
    ratio = np.select(
        [price < 3, is_willing & (price > 150), is_willing & (price > 90)], [0.2, 3, 2], 1.0
    )
    months.splits[month] = so_far * np.where(may_split, ratio, 1)


def _invest(
    companies: Companies, months: Months, month: int, is_live: Flags, assets_to_cap: Floats
) -> None:
    """At a fiscal year's end, later assets move part of the way towards the market's valuation.

    A year's assets are thus fixed before it starts, so no quarter reveals a later return.
    """
    year, company = np.nonzero((companies.year_end_month == month) & is_live)
    cap = months.opening_price[month + 1, company] * months.shares[month, company]
    gap = np.log(cap / months.assets[year, company]) + assets_to_cap[company]
    is_later = np.arange(len(months.assets))[:, None] > year
    months.assets[:, company] *= np.exp(0.18 * gap * is_later)


def _exit(
    rng: np.random.Generator, months: Months, month: int, may_exit: Flags, distress_rate: Floats
) -> None:
    draw = rng.random(len(may_exit))
    bounds = {
        "ambiguous": distress_rate + MERGER_RATE + UNEXPLAINED_EXIT_RATE,
        "non_distressed": distress_rate + MERGER_RATE,
        "distressed": distress_rate,
    }
    for exit_class, bound in bounds.items():
        leaves = may_exit & (draw < bound)
        months.exit_class[leaves] = exit_class
        months.exit_month[leaves] = month
