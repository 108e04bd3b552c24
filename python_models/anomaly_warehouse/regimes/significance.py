"""Tests around the fit: two regimes against one, the lag order, and bootstrap t-statistics."""

import math
from typing import NamedTuple

import numpy as np
from scipy.special import chdtrc

from anomaly_warehouse.inference import ROUNDING, Floats, ols
from anomaly_warehouse.regimes.fit import standardise
from anomaly_warehouse.regimes.search import maximise

MAX_LAG_ORDER = 6
_EXTRA_PARAMETERS = 8 - 3


class LagOrders(NamedTuple):
    aic: int
    bic: int
    hqic: int


def _gaussian_log_likelihood(residuals: Floats) -> Floats:
    variance = (residuals**2).mean(axis=-1)
    return -0.5 * residuals.shape[-1] * (np.log(2 * math.pi * variance) + 1)


def single_regime_log_likelihood(returns: Floats) -> float:
    """Of the AR(1) model, given the first month, as the two-regime likelihood is."""
    return float(_gaussian_log_likelihood(ols(returns[1:], returns[:-1]).residuals))


def chi_square_p_value(likelihood_ratio: float) -> float:
    """The paper's test. It is not valid: one regime leaves the transitions unidentified."""
    return float(chdtrc(_EXTRA_PARAMETERS, max(likelihood_ratio, 0)))


def likelihood_ratio(returns: Floats) -> float:
    """Twice the log-likelihood that a second regime adds. Minus infinity if there is no fit."""
    series = standardise(returns)
    return 2 * (maximise(series)[0] - single_regime_log_likelihood(series))


def bootstrap_p_value(
    returns: Floats, n_draws: int, random: np.random.Generator
) -> tuple[float, int]:
    """The p-value of one regime against two, and the number of draws that it rests on.

    Each draw rebuilds the fitted AR(1) from its own residuals in a new order, so fat tails stay
    and persistence goes. They are drawn without replacement: repeats of extreme residuals form
    regimes of their own, and such a test hardly ever rejects. The observed series has a fit, so
    draws that have none are left out.
    """
    null = ols(returns[1:], returns[:-1])
    intercept, slope = null.coefficients
    draws = np.full((n_draws, len(returns)), returns[0])
    draws[:, 1:] = intercept + random.permuted(np.tile(null.residuals, (n_draws, 1)), axis=1)
    for month in range(1, len(returns)):
        draws[:, month] += slope * draws[:, month - 1]
    ratios = np.array([likelihood_ratio(draw) for draw in draws])
    ratios = ratios[np.isfinite(ratios)]
    return (1 + (ratios >= likelihood_ratio(returns)).sum()) / (1 + len(ratios)), len(ratios)


def lag_orders(returns: Floats) -> LagOrders:
    """The single-regime AR order that each criterion picks, all orders on the same months."""
    windows = np.lib.stride_tricks.sliding_window_view(returns, MAX_LAG_ORDER + 1)[:, ::-1]
    orders, n = np.arange(MAX_LAG_ORDER + 1), len(windows)
    residuals = [ols(windows[:, 0], windows[:, 1 : order + 1]).residuals for order in orders]
    deviances = -2 * _gaussian_log_likelihood(np.array(residuals))
    penalties = (2, math.log(n), 2 * math.log(math.log(n)))
    return LagOrders(*(int(np.nanargmin(deviances + penalty * orders)) for penalty in penalties))


def bootstrap_t_stat(returns: Floats, n_draws: int, random: np.random.Generator) -> float:
    """The mean over the standard deviation of the means of resampled months. NaN if constant."""
    if returns.std() <= ROUNDING * abs(returns.mean()):
        return math.nan
    blocks = np.diff([*range(0, n_draws, 100), n_draws])
    means = [random.choice(returns, size=(size, len(returns))).mean(axis=1) for size in blocks]
    return float(returns.mean() / np.concatenate(means).std(ddof=1))
