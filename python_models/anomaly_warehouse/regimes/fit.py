"""One series' two-regime fit: labelled parameters, standard errors and next month's forecast.

    return[t] = intercept[s] + slope[s] * return[t - 1] + error,  error ~ N(0, volatility[s] ** 2)

where the regime s follows a Markov chain (equation 4 of the paper).
"""

import math
from typing import NamedTuple

import numpy as np

from anomaly_warehouse.inference import ROUNDING, Floats
from anomaly_warehouse.regimes.likelihood import (
    first_regime_probabilities,
    leave_probability,
    log_likelihood,
    to_points,
    workspace,
)
from anomaly_warehouse.regimes.search import STARTS, maximise

MIN_MONTHS = 60
_DIFFERENCE_STEP = 1e-5


class Regime(NamedTuple):
    """Estimates in the series' units. NaN marks what is undefined."""

    intercept: float = math.nan
    slope: float = math.nan
    volatility: float = math.nan
    stay_probability: float = math.nan
    long_run_return: float = math.nan
    intercept_se: float = math.nan
    slope_se: float = math.nan
    volatility_se: float = math.nan
    stay_probability_se: float = math.nan
    long_run_return_se: float = math.nan


class RegimeFit(NamedTuple):
    """Regime 1 has the higher t-statistic on its intercept. Only an `ok` fit has estimates."""

    status: str
    status_detail: str | None = None
    log_likelihood: float = math.nan
    next_regime_1_probability: float = math.nan
    expected_return: float = math.nan
    regime_1: Regime = Regime()
    regime_2: Regime = Regime()


def standardise(returns: Floats) -> Floats:
    return (returns - returns.mean()) / returns.std()


def fit_regimes(returns: Floats, starts: Floats = STARTS) -> RegimeFit:
    """Fit consecutive monthly returns by maximum likelihood, given the first of them."""
    if len(returns) < MIN_MONTHS:
        return RegimeFit("short", f"under {MIN_MONTHS} consecutive months")
    if not np.isfinite(returns).all():
        return RegimeFit("failed", "a return is not finite")
    centre, scale = returns.mean(), returns.std()
    if scale <= ROUNDING * abs(centre):
        return RegimeFit("constant", "the returns do not vary")

    series = standardise(returns)
    value, point = maximise(series, starts)
    if value == -math.inf:
        return RegimeFit("failed", "from every start a variance collapsed or the search stalled")
    covariance = _covariance(series, point)
    if covariance is None:
        return RegimeFit("failed", "the regimes cannot be told apart")

    first = _regime(point[:4], covariance[:4, :4], centre, scale)
    second = _regime(point[4:], covariance[4:, 4:], centre, scale)
    filtered = first_regime_probabilities(series, point)[0][-1]
    if second.intercept / second.intercept_se > first.intercept / first.intercept_se:
        first, second, filtered = second, first, 1 - filtered
    probability = next_probability(filtered, first.stay_probability, second.stay_probability)
    return RegimeFit(
        status="ok",
        log_likelihood=value - (len(returns) - 1) * math.log(scale),
        next_regime_1_probability=probability,
        expected_return=probability * (first.intercept + first.slope * returns[-1])
        + (1 - probability) * (second.intercept + second.slope * returns[-1]),
        regime_1=first,
        regime_2=second,
    )


def next_probability(filtered: float, stay_1: float, stay_2: float) -> float:
    """Next month's probability of regime 1, from this month's filtered one (equation 8)."""
    return filtered * stay_1 + (1 - filtered) * (1 - stay_2)


def regime_1_probabilities(returns: Floats, fit: RegimeFit) -> tuple[Floats, Floats]:
    """Filtered and smoothed probabilities from the second month on. Smoothed ones look ahead."""
    return first_regime_probabilities(returns, to_points(fit.regime_1[:4] + fit.regime_2[:4]))


def _covariance(series: Floats, point: Floats) -> Floats | None:
    """The inverse of the observed information. None unless the maximum is a strict one."""
    work, above, below = workspace(len(series) - 1), np.empty((8, 8)), np.empty((8, 8))
    for row, step in enumerate(_DIFFERENCE_STEP * np.eye(8)):
        log_likelihood(series, point + step, above[row], work)
        log_likelihood(series, point - step, below[row], work)
    information = (below - above) / (2 * _DIFFERENCE_STEP)
    values, vectors = np.linalg.eigh((information + information.T) / 2)
    return (vectors / values) @ vectors.T if values[0] > 1e-4 else None


def _regime(point: Floats, covariance: Floats, centre: float, scale: float) -> Regime:
    """Undo the standardising, with errors by the delta method."""
    level, slope, log_sd, angle = point
    volatility, leave = scale * math.exp(log_sd), leave_probability(angle)
    # A regime whose slope is one or more has no long-run mean, and a probability estimated at
    # zero or one has no standard error.
    multiplier = 1 / (1 - slope) if abs(slope) < 1 else math.nan
    is_interior = 1e-6 < leave < 1 - 1e-6
    jacobian = np.array(
        [
            (scale, -centre, 0, 0),
            (0, 1, 0, 0),
            (0, 0, volatility, 0),
            (0, 0, 0, math.sin(2 * angle) if is_interior else math.nan),
            (scale * multiplier, scale * level * multiplier**2, 0, 0),
        ]
    )
    intercept = scale * level + centre * (1 - slope)
    errors = np.sqrt((jacobian @ covariance * jacobian).sum(axis=1))
    return Regime(intercept, slope, volatility, 1 - leave, intercept * multiplier, *errors)
