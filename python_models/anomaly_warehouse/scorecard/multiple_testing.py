"""P-values and t-statistics that allow for every strategy tried.

A family may have had more trials than it shows. The unseen ones count as failures, with p = 1.
"""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import digamma, stdtrit

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.overfitting.shrinkage import shrink


def holm(p_values: Floats, n_trials: int) -> Floats:
    """Holm (1979): bounds the chance of any false discovery, under any dependence."""
    order = np.argsort(p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(p_values[order] * (n_trials - np.arange(len(order))))
    return np.minimum(adjusted, 1)


def benjamini_yekutieli(p_values: Floats, n_trials: int) -> Floats:
    """Benjamini and Yekutieli (2001): bounds the expected share of false discoveries likewise."""
    order = np.argsort(p_values)[::-1]
    harmonic_sum = digamma(n_trials + 1) + np.euler_gamma
    scaled = p_values[order] * n_trials * harmonic_sum / np.arange(len(order), 0, -1)
    adjusted = np.empty(len(order))
    adjusted[order] = np.minimum.accumulate(scaled)
    return np.minimum(adjusted, 1)


def kept_shares(
    t_stats: Floats, holm_p_values: Floats, n_months: Floats, is_complete: ArrayLike
) -> Floats:
    """The share of each of a family's t-statistics that is left once luck is taken out, 0 to 1.

    Empirical Bayes needs every trial, and overlooks one good strategy among many bad ones. So a
    second estimate is its floor, and stands alone where trials are unseen: the t-statistic h that
    Holm's p-value implies, shrunk to h - 1 / h as a lone strategy's would be.
    """
    size = np.abs(t_stats)
    implied = np.minimum(np.abs(stdtrit(n_months - 1, holm_p_values / 2)), size)
    floor = np.maximum(implied, 1) - 1 / np.maximum(implied, 1)
    bayes = shrink(t_stats) * np.sign(t_stats)
    kept = np.where(is_complete, np.maximum(floor, bayes), floor)
    return np.minimum(kept / np.where(size > 0, size, 1), 1)
