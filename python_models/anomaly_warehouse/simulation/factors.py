"""The common shocks: the market, industries and styles, with the macro series beside them."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from anomaly_warehouse.seeding import generator
from anomaly_warehouse.simulation import premia
from anomaly_warehouse.simulation.draws import Floats, fat_tailed_variance, persistent_normal
from anomaly_warehouse.simulation.timeline import Timeline

MARKET_PREMIUM = 0.007
SIZE_VOLATILITY = 0.04
INDUSTRY_VOLATILITY = 0.025
RISKY_PREMIA = tuple(premium for premium in premia.PREMIA if premium.volatility)
STYLES = ("market", "size", *(premium.characteristic for premium in RISKY_PREMIA))


@dataclass(frozen=True)
class Factors:
    """Daily log shocks of mean zero. Columns follow STYLES, or the industries."""

    styles: Floats
    style_variances: Floats
    industries: Floats
    industry_variance: Floats
    market_volatility: Floats  # annualised, before the day's fat tail
    schedules: dict[str, pd.DataFrame]


def draw_factors(timeline: Timeline, n_industries: int, seed: int) -> Factors:
    rng = generator("simulation", seed, "factors")
    n_days = len(timeline.days)
    schedules = {p.characteristic: premia.schedule(p, timeline, seed) for p in premia.PREMIA}
    normals = rng.standard_normal((n_days, len(STYLES)))

    # Volatility clusters, and rises the day after the market falls.
    surprises = 0.8 * rng.standard_normal(n_days) - 0.6 * normals[:, 0]
    log_volatility = np.zeros(n_days)
    for day in range(1, n_days):
        log_volatility[day] = 0.985 * log_volatility[day - 1] + 0.06 * surprises[day - 1]
    market_volatility = 0.14 * np.exp(log_volatility)

    month_length = timeline.days_in_month[timeline.month_of_day]
    style_volatilities = [
        schedules[premium.characteristic]["factor_volatility"].to_numpy()[timeline.month_of_day]
        for premium in RISKY_PREMIA
    ]
    variances = np.column_stack(
        [
            market_volatility**2 / 252 * fat_tailed_variance(rng, n_days, 8),
            SIZE_VOLATILITY**2 / month_length,
            *(volatility**2 / month_length for volatility in style_volatilities),
        ]
    )
    industry_variance = INDUSTRY_VOLATILITY**2 / month_length
    industries = rng.standard_normal((n_days, n_industries)) * np.sqrt(industry_variance)[:, None]
    return Factors(
        styles=normals * np.sqrt(variances),
        style_variances=variances,
        industries=industries,
        industry_variance=industry_variance,
        market_volatility=market_volatility,
        schedules=schedules,
    )


def vix(timeline: Timeline, factors: Factors, seed: int) -> pd.DataFrame:
    """The next day's market volatility with a premium and noise, in Cboe's layout."""
    rng = generator("simulation", seed, "vix")
    n_days = len(timeline.days)
    ahead = np.append(factors.market_volatility[1:], factors.market_volatility[-1])
    close = 125 * ahead * np.exp(0.05 * persistent_normal(rng, (n_days,), 0.9))
    opening = np.append(close[0], close[:-1]) * rng.lognormal(0, 0.02, n_days)
    reach = 1 + rng.exponential(0.02, (2, n_days))
    return pd.DataFrame(
        {
            "DATE": timeline.days,
            "OPEN": opening,
            "HIGH": np.maximum(opening, close) * reach[0],
            "LOW": np.minimum(opening, close) / reach[1],
            "CLOSE": close,
        }
    ).round(dict.fromkeys(["OPEN", "HIGH", "LOW", "CLOSE"], 2))


def liquidity(timeline: Timeline, seed: int) -> pd.DataFrame:
    """Noise in the layout of Pastor and Stambaugh's series: it moves no stock."""
    rng = generator("simulation", seed, "liquidity")
    innovation, traded = rng.normal(0, [[0.055], [0.035]], (2, len(timeline.months)))
    return pd.DataFrame(
        {
            "% Month": pd.DatetimeIndex(timeline.month_ends).strftime("%Y%m"),
            "Agg Liq.": innovation - 0.03,
            "Innov Liq (eq8)": innovation,
            "Traded Liq (LIQ_V)": traded,
        }
    ).round(8)
