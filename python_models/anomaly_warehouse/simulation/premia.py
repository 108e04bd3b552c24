"""The planted truth: which characteristics pay, when and how much."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from anomaly_warehouse.seeding import generator
from anomaly_warehouse.simulation.draws import Floats
from anomaly_warehouse.simulation.timeline import Timeline

REGIME_PERSISTENCE = 0.96


@dataclass(frozen=True)
class Premium:
    """Figures are monthly, for sign x (top decile - bottom decile), equally weighted.

    Each holds the other premia fixed. That matters for book-to-market, whose plain sort also bets
    against the other planted characteristics, as they have moved prices.

    `second_spread` and `second_volatility` hold after publication or in regime 2. A volatility is
    that of a common factor on which stocks load by their score. A nonlinear premium pays both
    tails `spread` more than the median, so that its decile spread is zero.
    """

    characteristic: str
    kind: str
    sign: int
    spread: float
    volatility: float = 0.0
    second_spread: float | None = None
    second_volatility: float | None = None
    publication_year: int | None = None


PREMIA = (
    Premium("gross_profit_to_assets", "constant", 1, 0.012),
    Premium("asset_growth", "constant", -1, 0.010),
    Premium("share_issuance_12m", "decaying", -1, 0.016, 0.0, 0.004, 0.0, 2008),
    Premium("cash_to_assets", "decaying", 1, 0.016, 0.0, 0.004, 0.0, 2012),
    Premium("employee_growth", "decaying", -1, 0.016, 0.0, 0.004, 0.0, 2014),
    Premium("momentum_12_2", "switching", 1, 0.030, 0.015, -0.015, 0.045),
    Premium("forecast_dispersion", "switching", -1, 0.035, 0.010, -0.020, 0.030),
    Premium("book_to_market", "factor_risk", 1, 0.008, 0.040),
    Premium("debt_to_capital", "nonlinear", 1, 0.010),
)

# Each is a function of draws that reach no expected return, or a loading on a series that moves
# no stock. Other unplanted characteristics can inherit a premium from a planted relative.
INDEPENDENT = (
    "analyst_count_change",
    "capex_to_assets_growth",
    "debt_repayment",
    "depreciation_to_ppe",
    "depreciation_to_ppe_growth",
    "gross_margin",
    "inventory_to_assets_growth",
    "liquidity_beta",
    "share_turnover_1m",
    "share_turnover_variation",
    "vix_beta",
)


def centred_ranks(values: Floats) -> Floats:
    """Ranks spread over (-0.5, 0.5), and zero where the value is unknown."""
    known = np.isfinite(values)
    ranks = np.zeros(len(values))
    ranks[known] = (values[known].argsort().argsort() + 0.5) / max(known.sum(), 1) - 0.5
    return ranks


def score(premium: Premium, values: Floats) -> Floats:
    """Each stock's exposure to the premium: mean zero, and one apart between the end deciles."""
    ranks = centred_ranks(values)
    if premium.kind == "nonlinear":
        return np.where(np.isfinite(values), 2 * np.abs(ranks) - 0.5, 0.0)
    return premium.sign * ranks / 0.9


def schedule(premium: Premium, timeline: Timeline, seed: int) -> pd.DataFrame:
    """The premium's state, expected spread and factor volatility in each month earned."""
    is_second = np.zeros(len(timeline.months), dtype=bool)
    if premium.kind == "decaying":
        is_second = timeline.month_ends > np.datetime64(f"{premium.publication_year}-12-31")
    if premium.kind == "switching":
        draws = generator("simulation", seed, "regime", premium.characteristic)
        is_second = np.cumsum(draws.random(len(is_second)) > REGIME_PERSISTENCE) % 2 == 1
    second_spread = premium.second_spread or 0.0
    second_volatility = premium.second_volatility or 0.0
    return pd.DataFrame(
        {
            "characteristic": premium.characteristic,
            "kind": premium.kind,
            "month_end": timeline.month_ends,
            "regime": 1 + is_second,
            "expected_spread": np.where(is_second, second_spread, premium.spread),
            "factor_volatility": np.where(is_second, second_volatility, premium.volatility),
        }
    )
