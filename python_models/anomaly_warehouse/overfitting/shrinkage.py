"""Empirical-Bayes shrinkage of t-statistics, after Chen and Dim.

Each t-statistic is a true value plus standard normal noise. The true values follow a mixture of
two normals, fitted by maximum likelihood as if the strategies were independent.
"""

from dataclasses import dataclass

import numpy as np
from numba import njit

from anomaly_warehouse.inference import Floats

MIN_STRATEGIES_FOR_A_MEAN = 10


@dataclass(frozen=True)
class Prior:
    """The distribution of true t-statistics, as a mixture of normals."""

    weights: Floats
    means: Floats
    variances: Floats

    def log_densities(self, t_stats: Floats) -> Floats:
        """Strategies by components, up to a constant."""
        spread = 1 + self.variances
        distances = (t_stats[:, None] - self.means) ** 2 / spread
        return np.log(self.weights) - (np.log(spread) + distances) / 2

    def log_likelihood(self, t_stats: Floats) -> float:
        return float(np.logaddexp.reduce(self.log_densities(t_stats), axis=1).sum())

    def posterior_means(self, t_stats: Floats) -> Floats:
        kept = self.variances / (1 + self.variances)
        shrunk = self.means + (t_stats[:, None] - self.means) * kept
        densities = self.log_densities(t_stats)
        chances = np.exp(densities - np.logaddexp.reduce(densities, axis=1, keepdims=True))
        return (chances * shrunk).sum(axis=1)


def shrink(t_stats: Floats) -> Floats:
    """Posterior means of a family's true t-statistics.

    The family must hold every strategy tried: winners alone shrink too little. Multiply by the
    standard error of a strategy's mean return to get its expected return.
    """
    return fit_prior(t_stats).posterior_means(t_stats)


def fit_prior(t_stats: Floats) -> Prior:
    """The mixture, or a special case of it if that has the better Bayesian information criterion.

    Left free, the mixture gives the luckiest of many noise strategies a component of its own.
    """
    if len(t_stats) == 0 or not np.isfinite(t_stats).all():
        raise ValueError("need at least one t-statistic, all finite")

    def normal(mean: float) -> Prior:
        variance = max(float(np.mean((t_stats - mean) ** 2)) - 1, 0.0)
        return Prior(np.ones(1), np.array([mean]), np.array([variance]))

    by_size = {0: Prior(np.ones(1), np.zeros(1), np.zeros(1)), 1: normal(0.0)}
    if len(t_stats) >= MIN_STRATEGIES_FOR_A_MEAN:
        by_size |= {2: normal(t_stats.mean()), 5: fit_mixture(t_stats)}
    penalty = np.log(len(t_stats)) / 2
    return by_size[max(by_size, key=lambda n: by_size[n].log_likelihood(t_stats) - n * penalty)]


def fit_mixture(t_stats: Floats) -> Prior:
    """The best of four runs of EM, started from the two halves, each tail, and both tails."""
    ordered = np.sort(t_stats)
    position = np.linspace(0, 1, len(ordered))
    starts = (position > 0.5, position > 0.9, position < 0.1, np.abs(position - 0.5) > 0.4)
    fits = [Prior(*_maximise(ordered, np.where(start, 0.999, 0.001))) for start in starts]
    return max(fits, key=lambda prior: prior.log_likelihood(ordered))


@njit(cache=True, nogil=True, error_model="numpy")
def _maximise(t_stats: Floats, in_second: Floats) -> Floats:
    """Weights, means and variances, from each strategy's chance of being in the second normal."""
    fit = np.empty((3, 2))
    for _ in range(300):
        for part in range(2):
            mass = total = squares = 0.0
            for i, t in enumerate(t_stats):
                share = 1e-12 + (in_second[i] if part else 1 - in_second[i])
                mass += share
                total += share * t
                squares += share * t * t
            fit[0, part] = mass / len(t_stats)
            fit[1, part] = total / mass
            fit[2, part] = max(squares / mass - (total / mass) ** 2 - 1, 0.0)
        first, second = 1 + fit[2, 0], 1 + fit[2, 1]
        prior_odds = fit[0, 0] / fit[0, 1] * np.sqrt(second / first)
        change = 0.0
        for i, t in enumerate(t_stats):
            gap = (t - fit[1, 1]) ** 2 / second - (t - fit[1, 0]) ** 2 / first
            share = 1 / (1 + prior_odds * np.exp(gap / 2))
            change = max(change, abs(share - in_second[i]))
            in_second[i] = share
        if change < 1e-7:
            break
    return fit
