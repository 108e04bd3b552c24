"""The probabilistic and deflated Sharpe ratios of Bailey and López de Prado (2012, 2014).

Every Sharpe ratio here is per period, never annualised, and `n_returns` counts those periods.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr, ndtri

from anomaly_warehouse.inference import Floats, sharpe_ratio


@dataclass(frozen=True)
class TrackRecord:
    """What the tests need to know of a return series. Kurtosis is raw: 3 for a normal."""

    sharpe: float
    n_returns: int
    skewness: float = 0.0
    kurtosis: float = 3.0


def sharpe_from_sums(total: Floats, squares: Floats, n_returns: Floats | int) -> Floats:
    """Mean over sample standard deviation, from sums of returns and of their squares.

    NaN where the returns are constant.
    """
    deviations = squares - total**2 / n_returns
    deviations = np.where(deviations > 1e-12 * squares, deviations, np.nan)
    return total / n_returns * np.sqrt((n_returns - 1) / deviations)


def track_record(returns: Floats) -> TrackRecord:
    """Summarise finite returns. The Sharpe ratio is NaN if they are constant or under three."""
    if len(returns) < 3 or np.isnan(sharpe := float(sharpe_ratio(returns, periods_per_year=1))):
        return TrackRecord(np.nan, len(returns))
    scores = (returns - returns.mean()) / returns.std()
    return TrackRecord(sharpe, len(returns), float(np.mean(scores**3)), float(np.mean(scores**4)))


def probabilistic_sharpe(record: TrackRecord, *, benchmark: float = 0.0) -> float:
    """Confidence that the true Sharpe ratio is above the benchmark."""
    sharpe = record.sharpe
    variance = 1 - record.skewness * sharpe + (record.kurtosis - 1) * sharpe**2 / 4
    if not variance > 0:
        return np.nan
    return float(ndtr((sharpe - benchmark) * np.sqrt((record.n_returns - 1) / variance)))


def expected_best_sharpe(n_trials: int, trial_variance: float) -> float:
    """The best Sharpe ratio to expect from independent trials without skill."""
    if n_trials < 1 or trial_variance < 0:
        raise ValueError("need at least one trial and a variance of zero or more")
    if n_trials == 1:
        return 0.0
    near, far = -ndtri(1 / n_trials), -ndtri(1 / (n_trials * np.e))
    return float(np.sqrt(trial_variance) * ((1 - np.euler_gamma) * near + np.euler_gamma * far))


def deflated_sharpe(
    record: TrackRecord, *, n_trials: int, trial_variance: float | None = None
) -> float:
    """Confidence that the best of `n_trials` is better than luck would have made it.

    `trial_variance` is the variance of the trials' Sharpe ratios. Where the other trials are not
    to hand it is that of skill-less trials of the same length.
    """
    if trial_variance is None:
        trial_variance = 1 / max(record.n_returns - 1, 1)
    return probabilistic_sharpe(record, benchmark=expected_best_sharpe(n_trials, trial_variance))
