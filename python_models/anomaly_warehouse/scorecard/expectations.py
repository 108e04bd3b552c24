"""The Sharpe ratio to expect: the decay forecast, updated by later months, less luck."""

import numpy as np
import pandas as pd
from scipy.special import ndtri

from anomaly_warehouse.decay.forecast import PAPER_MEDIAN, PAPER_RATIO_SD
from anomaly_warehouse.scorecard.rules import Settings


def expectations(card: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """Annual Sharpe ratios, which are NaN wherever `kept_share` is."""
    reach, future_noise = ndtri((1 + settings.interval_level) / 2), 12 / settings.horizon_months

    # Portfolios of strategies have no forecast of their own, and take the paper's median.
    has_forecast = card["forecast_sharpe"].notna()
    method = card["decay_method"].where(has_forecast, "paper_median")
    prior = card["forecast_sharpe"].where(has_forecast, PAPER_MEDIAN * card["gross_sharpe"])
    doubt = ((card["forecast_width"] / 2 / reach) ** 2 - future_noise).where(
        has_forecast, (PAPER_RATIO_SD * card["gross_sharpe"]) ** 2
    )
    # A forecast is never surer than the months that it rests on.
    n_seen = card["n_in_sample_months"].where(has_forecast & (method != "observed"))
    doubt = np.maximum(doubt, 12 / n_seen.fillna(card["n_months"]))

    is_news = card["out_of_sample_sharpe"].notna() & has_forecast & (method != "observed")
    later_years = (card["n_out_of_sample_months"] / 12).where(is_news, 0)
    variance = 1 / (1 / doubt + later_years)
    decayed = variance * (prior / doubt + later_years * card["out_of_sample_sharpe"].fillna(0))

    expected = decayed * card["kept_share"]
    margin = reach * np.sqrt(variance + future_noise)
    return pd.DataFrame(
        {
            "shrunk_sharpe": card["gross_sharpe"] * card["kept_share"],
            "decay_method": method.where(expected.notna()),
            "decay_adjusted_sharpe": decayed.where(expected.notna()),
            "expected_sharpe": expected,
            "expected_sharpe_lower": expected - margin,
            "expected_sharpe_upper": expected + margin,
            # Costs neither decay nor shrink.
            "expected_net_sharpe": expected - card["cost_in_sharpe"],
        }
    )
