"""Everything about a simulated market that fits in memory: all but its days and statements."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from anomaly_warehouse.seeding import generator
from anomaly_warehouse.simulation.companies import Companies, draw_companies, list_securities
from anomaly_warehouse.simulation.draws import Dates, Integers
from anomaly_warehouse.simulation.factors import Factors, draw_factors
from anomaly_warehouse.simulation.months import DISTRESS_PAYOFF, Months, run_months
from anomaly_warehouse.simulation.timeline import Size, Timeline

LATE_EVIDENCE_DAYS = 15


@dataclass(frozen=True)
class Market:
    seed: int
    timeline: Timeline
    companies: Companies
    factors: Factors
    months: Months
    securities: pd.DataFrame


def simulate_market(size: Size, seed: int) -> Market:
    timeline = Timeline(size)
    companies = draw_companies(timeline, size.securities, seed)
    factors = draw_factors(timeline, int(companies.industry.max()) + 1, seed)
    months = run_months(timeline, companies, factors, seed)
    lives = _lives(timeline, companies, months, seed)
    securities = list_securities(companies).join(lives, on="company")
    return Market(seed, timeline, companies, factors, months, securities)


def _lives(timeline: Timeline, companies: Companies, months: Months, seed: int) -> pd.DataFrame:
    """Each company's first and last trading day, and the evidence and payoff of its exit."""
    rng = generator("simulation", seed, "lives")
    n = len(companies.beta)
    final_day = len(timeline.days) - 1
    has_left = months.exit_month < len(timeline.months)
    is_distressed = months.exit_class == "distressed"
    first_day = timeline.first_day[companies.listing_month]
    first_day += rng.integers(0, 14, n) * (companies.listing_month > 0)
    exit_day = timeline.first_day[months.exit_month * has_left] + rng.integers(0, 18, n)
    last_day = np.where(has_left, exit_day, final_day)
    is_late = is_distressed & (rng.random(n) < 0.2)
    evidence_day = np.minimum(last_day + np.where(is_late, LATE_EVIDENCE_DAYS, 1), final_day)
    payoff = np.select(
        [is_distressed & (rng.random(n) < 0.6), months.exit_class == "non_distressed"],
        [DISTRESS_PAYOFF + rng.uniform(-0.3, 0.3, n), rng.normal(0, 0.01, n)],
        np.nan,
    )

    def if_left(day: Integers) -> Dates:
        return np.where(has_left, timeline.days[day], np.datetime64("NaT"))

    return pd.DataFrame(
        {
            "first_day": first_day,
            "last_day": last_day,
            "listed_on": timeline.days[first_day],
            "last_price_on": timeline.days[last_day],
            "delisted_on": if_left(evidence_day),
            # CRSP and Sharadar date a prompt exit on the day of the last price.
            "recorded_exit_on": if_left(np.where(is_late, evidence_day, last_day)),
            "is_evidence_late": is_late,
            "exit_class": pd.array(months.exit_class, dtype="str"),
            "delisting_return": payoff.round(6),
        }
    )
