"""Rival forecasts of the post-publication Sharpe ratio, scored on strategies left out of the fit.

Strategies published in the same year are left out together, because one paper often gives
several near copies.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from anomaly_warehouse.decay.holdings import Flags
from anomaly_warehouse.inference import Floats

MIN_STRATEGIES = 30
MIN_YEARS = 5
SERIES_PREDICTORS = ("publication_year", "low_t_stat", "short_sample")
# In order of simplicity, which settles a tie.
METHODS: dict[str, tuple[str, ...]] = {
    "median_haircut": (),
    "regression": SERIES_PREDICTORS,
    "regression_with_holdings": (
        "publication_year",
        "arbitrage_vulnerability",
        "overfitting_vulnerability",
    ),
}


@dataclass(frozen=True)
class Errors:
    """Past forecast errors, scaled by sqrt(sampling variance + dispersion x in-sample Sharpe^2)."""

    dispersion: float
    scores: Floats

    def bounds(self, sharpe: Floats, noise: Floats, level: float) -> Floats:
        """Offsets from the forecast, shaped (2, strategy). `noise` is the sampling variance."""
        quantiles = np.quantile(self.scores, [(1 - level) / 2, (1 + level) / 2], method="weibull")
        return np.outer(quantiles, np.sqrt(noise + self.dispersion * sharpe**2))


class Candidate:
    """One method on one family's strategies, with each strategy's error when left out."""

    def __init__(self, method: str, training: pd.DataFrame) -> None:
        self.method, self.predictors = method, list(METHODS[method])
        self.years = training["publication_year"].to_numpy(np.float64)
        self.before = training["in_sample_sharpe"].to_numpy(np.float64)
        self.after = training["post_publication_sharpe"].to_numpy(np.float64)
        self.noise = 12 / training["n_post_publication_months"].to_numpy(np.float64)
        self.x = training[self.predictors].to_numpy(np.float64)
        self.misses = self.after - self.before * self.ratios(training, self.years)

    @property
    def rmse(self) -> float:
        return float(np.sqrt(np.mean(self.misses**2)))

    def ratios(self, strategies: pd.DataFrame, left_out_years: Floats) -> Floats:
        """Expected discount ratios, each fitted without the year given for it (NaN for none)."""
        x = strategies[self.predictors].to_numpy(np.float64)
        ratios = np.empty(len(x))
        years = np.nan_to_num(left_out_years)
        for year in np.unique(years):
            ratios[years == year] = self._ratios(self.years != year, x[years == year])
        return ratios

    def errors(self, is_used: Flags) -> Errors:
        return _scaled(self.misses[is_used], self.before[is_used], self.noise[is_used])

    def coverage(self, level: float) -> float:
        """The share of left-out outcomes inside intervals drawn from the other years' errors."""
        n_covered = 0
        for year in np.unique(self.years):
            is_out = self.years == year
            n_covered += self._n_covered(self.errors(~is_out), self.misses[is_out], is_out, level)
        return n_covered / len(self.years)

    def later_half(self, level: float) -> tuple[float, float]:
        """RMSE and coverage on the later publications, from the earlier ones alone."""
        is_late = self.years > np.median(self.years)
        if min(is_late.sum(), (~is_late).sum()) < MIN_STRATEGIES / 3:
            return np.nan, np.nan
        misses = self.after - self.before * self._ratios(~is_late, self.x)
        errors = _scaled(misses[~is_late], self.before[~is_late], self.noise[~is_late])
        n_covered = self._n_covered(errors, misses[is_late], is_late, level)
        return float(np.sqrt(np.mean(misses[is_late] ** 2))), n_covered / is_late.sum()

    def _n_covered(self, errors: Errors, misses: Floats, rows: Flags, level: float) -> int:
        lower, upper = errors.bounds(self.before[rows], self.noise[rows], level)
        return int(((lower <= misses) & (misses <= upper)).sum())

    def _ratios(self, is_used: Flags, x: Floats) -> Floats:
        before, after, seen = self.before[is_used], self.after[is_used], self.x[is_used]
        if not self.predictors:
            return np.full(len(x), np.median(after / before))
        # Fitted in Sharpe units, where a small denominator cannot dominate. A predictor that is
        # missing takes its mean, and none is followed beyond the range that was seen.
        known = np.ma.masked_invalid(seen)
        centre, least, most = (
            np.ma.filled(figure, 0) for figure in (known.mean(0), known.min(0), known.max(0))
        )
        design = np.column_stack([np.ones(len(seen)), np.nan_to_num(seen - centre)])
        slopes = np.linalg.lstsq(design * before[:, None], after)[0]
        return slopes[0] + np.nan_to_num(np.clip(x, least, most) - centre) @ slopes[1:]


def candidates(training: pd.DataFrame) -> list[Candidate]:
    """The methods that these strategies can support, best first. None if they are too few."""
    years = training["publication_year"].value_counts()
    if len(years) < MIN_YEARS or len(training) < MIN_STRATEGIES:
        return []
    fitted = [
        Candidate(method, training)
        for method, predictors in METHODS.items()
        if training[list(predictors)].notna().all(axis=1).sum() >= MIN_STRATEGIES
    ]
    return sorted(fitted, key=lambda candidate: round(candidate.rmse, 10))


def _scaled(misses: Floats, sharpe: Floats, noise: Floats) -> Errors:
    dispersion = max(float((misses**2 - noise).sum() / (sharpe**2).sum()), 0)
    return Errors(dispersion, misses / np.sqrt(noise + dispersion * sharpe**2))
