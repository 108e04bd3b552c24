"""The market a few companies at a time, so that its days never have to fit in memory."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from anomaly_warehouse.seeding import generator
from anomaly_warehouse.simulation.days import draw_days
from anomaly_warehouse.simulation.draws import Floats, persistent_normal
from anomaly_warehouse.simulation.market import Market
from anomaly_warehouse.simulation.statements import draw_statements
from anomaly_warehouse.simulation.timeline import FORECAST_DAY, last_day

COMPANIES_IN_BATCH = 125


@dataclass(frozen=True)
class Batch:
    """Vendor-neutral tables. Their `security` column holds labels of `securities`."""

    market: Market
    securities: pd.DataFrame
    days: pd.DataFrame
    statements: pd.DataFrame
    forecasts: pd.DataFrame

    def lookup(self, column: str, rows: pd.DataFrame) -> pd.Series:
        """A column of `securities`, for each of the rows."""
        positions = rows["security"].to_numpy() - self.securities.index[0]
        return self.securities[column].take(positions).set_axis(rows.index)


def batches(market: Market) -> Iterator[Batch]:
    # Batches are of equal size, so that the last is never too small to hold a common stock.
    company = market.securities["company"]
    n_companies = company.max() + 1
    n_batches = -(-n_companies // COMPANIES_IN_BATCH)
    for number, securities in market.securities.groupby(company * n_batches // n_companies):
        rng = generator("simulation", market.seed, "batch", int(number))
        issuers = securities[securities["is_primary"] & (securities["security_type"] == "common")]
        statements, earnings = draw_statements(market, issuers, rng)
        forecasts = _forecasts(market, issuers, earnings, rng)
        yield Batch(market, securities, draw_days(market, securities, rng), statements, forecasts)


def _forecasts(
    market: Market, issuers: pd.DataFrame, earnings: Floats, rng: np.random.Generator
) -> pd.DataFrame:
    """Analysts' monthly consensus for the first fiscal year not yet reported."""
    timeline, companies, months = market.timeline, market.companies, market.months
    day = (timeline.first_day + FORECAST_DAY)[:, None]
    is_listed = (day >= issuers["first_day"].to_numpy()) & (day <= issuers["last_day"].to_numpy())
    is_covered = companies.analyst_count[:, issuers["company"]] > 0
    issuer, month = np.nonzero((is_listed & is_covered).T)
    company = issuers["company"].to_numpy()[issuer]
    date = timeline.days[day[month, 0]]
    year = (companies.filed_on[:, 3, company] <= date).sum(axis=0)
    year_end_month = companies.year_end_month[year, company]

    doubt = 0.001 * (year_end_month - month + 6) * months.assets[year, company]
    error = doubt * persistent_normal(rng, is_listed.shape, 0.9)[month, issuer]
    shares = months.shares[month, company] * months.splits[month, company]
    mean = (earnings[year, issuer] + error) / shares
    return pd.DataFrame(
        {
            "security": issuers.index[issuer],
            "date": date,
            "fiscal_period_end": last_day(timeline.months[0] + year_end_month),
            "analyst_count": companies.analyst_count[month, company],
            "mean_forecast": mean.round(6),
            "forecast_sd": (np.abs(mean) * companies.forecast_dispersion[month, company]).round(6),
        }
    )
