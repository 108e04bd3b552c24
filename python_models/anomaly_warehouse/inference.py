"""Regressions, t-statistics and Sharpe ratios that every study shares.

Observations run along the last axis, so one call serves one series or a stack of them. NaN marks
a missing observation. It keeps its place, so a lag is a lag in time and never bridges a gap.
What the data cannot determine comes back as NaN.
"""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Lags = int | Literal["auto"]

# Smallest eigenvalue of the regressors' scaled cross-products that still gives six good digits.
COLLINEAR = 1e-10
# Variation this small beside the values themselves is rounding error.
ROUNDING = 1e-10


@dataclass(frozen=True)
class Fit:
    """A regression. Coefficients run along the last axis, the intercept first."""

    coefficients: Floats
    standard_errors: Floats
    residuals: Floats
    r_squared: Any
    n_observations: Any
    lags: Any

    @property
    def t_stats(self) -> Floats:
        return self.coefficients / self.standard_errors


def newey_west_lags(n_observations: ArrayLike) -> Any:
    """floor(4 (n / 100) ^ (2 / 9)), the rule of Newey and West (1994)."""
    return np.floor(4 * (np.asarray(n_observations) / 100) ** (2 / 9)).astype(np.int64)


def ols(
    y: ArrayLike,
    x: ArrayLike | None = None,
    *,
    lags: Lags | None = None,
    clusters: ArrayLike | None = None,
    has_intercept: bool = True,
) -> Fit:
    """Least squares of `y`, shaped (n,) or (series, n), on `x`, shaped (n,) or (n, regressors).

    An `x` shaped (series, n, regressors) gives each series regressors of its own.

    Errors are classical by default. With `lags` they are Newey and West's (1987): Bartlett
    weights, no small-sample correction; 0 gives White's errors. With `clusters`, a label for
    each observation, they are clustered and scaled by G / (G - 1) x (n - 1) / (n - k).

    Collinear regressors, or no more observations than coefficients, give NaN throughout. An exact
    fit, a single cluster, or no more than `lags` + 1 observations give NaN errors.
    """
    if lags is not None and clusters is not None:
        raise ValueError("choose lags or clusters, not both")
    if isinstance(lags, int) and lags < 0:
        raise ValueError("lags must not be negative")
    values = np.asarray(y, dtype=np.float64)
    design = _design(x, values.shape[-1], has_intercept)
    is_seen = np.isfinite(values) & np.isfinite(design).all(axis=-1)
    values, design = np.where(is_seen, values, 0), np.where(np.isfinite(design), design, 0)
    n, k = is_seen.sum(axis=-1), design.shape[-1]
    n_lags = newey_west_lags(n) if lags == "auto" else np.full_like(n, lags or 0)

    with np.errstate(divide="ignore", invalid="ignore"):
        inverse = _inverse_cross_products(design, is_seen)
        coefficients = np.einsum("...ij,...j->...i", inverse, np.vecmat(values, design))
        residuals = (values - np.matvec(design, coefficients)) * is_seen
        unexplained = _sum_of_squares(residuals)
        if lags is None and clusters is None:
            variances = np.einsum("...ii->...i", inverse) * (unexplained / (n - k))[..., None]
        else:
            influence = (inverse @ design.mT) * residuals[..., None, :]
            if clusters is None:
                variances = _bartlett_variances(influence, n_lags)
            else:
                variances = _clustered_variances(influence, np.asarray(clusters), is_seen)
        centre = (values.sum(axis=-1) / n)[..., None] if has_intercept else 0
        total = _sum_of_squares((values - centre) * is_seen)
        noise = ROUNDING**2 * _sum_of_squares(values)
        has_errors = ((unexplained > noise) & (n > n_lags + 1))[..., None] & (variances > 0)
        return Fit(
            coefficients=coefficients,
            standard_errors=np.where(has_errors, np.sqrt(variances), np.nan),
            residuals=np.where(is_seen, residuals, np.nan),
            r_squared=np.where(total > noise, 1 - unexplained / total, np.nan)[()],
            n_observations=n,
            lags=n_lags[()],
        )


def newey_west_t(returns: ArrayLike, *, lags: Lags = "auto") -> Any:
    """The t-statistic of each series' mean, with the Newey-West errors of `ols`."""
    return ols(returns, lags=lags).t_stats[..., 0][()]


def sharpe_ratio(returns: ArrayLike, *, periods_per_year: float = 12) -> Any:
    """Each series' annual mean over its annual sample standard deviation. NaN if constant."""
    values = np.asarray(returns, dtype=np.float64)
    is_seen = np.isfinite(values)
    values, n = np.where(is_seen, values, 0), is_seen.sum(axis=-1)
    with np.errstate(divide="ignore", invalid="ignore"):
        mean = values.sum(axis=-1) / n
        total = _sum_of_squares((values - mean[..., None]) * is_seen)
        ratio = mean / np.sqrt(total / (n - 1) / periods_per_year)
    return np.where(total > ROUNDING**2 * _sum_of_squares(values), ratio, np.nan)[()]


def _design(x: ArrayLike | None, n: int, has_intercept: bool) -> Floats:
    given = np.empty((n, 0)) if x is None else np.asarray(x, dtype=np.float64)
    given = given[:, None] if given.ndim == 1 else given
    return np.concatenate([np.ones((*given.shape[:-1], int(has_intercept))), given], axis=-1)


def _sum_of_squares(values: Floats) -> Floats:
    return np.einsum("...t,...t->...", values, values)


def _inverse_cross_products(design: Floats, is_seen: NDArray[np.bool_]) -> Floats:
    """The inverse of X'X over each series' own observations."""
    cross = (design.mT * is_seen[..., None, :]) @ design
    # Scaled to a unit diagonal, so that collinearity does not depend on units.
    lengths = np.sqrt(np.einsum("...ii->...i", cross))
    scale = lengths[..., :, None] * lengths[..., None, :]
    values, vectors = np.linalg.eigh(np.where(scale > 0, cross / scale, 0))
    is_determined = (values[..., 0] > COLLINEAR) & (is_seen.sum(axis=-1) > design.shape[-1])
    inverse = (vectors / values[..., None, :]) @ np.swapaxes(vectors, -1, -2) / scale
    return np.where(is_determined[..., None, None], inverse, np.nan)


def _bartlett_variances(influence: Floats, lags: NDArray[np.int64]) -> Floats:
    variances = _sum_of_squares(influence)
    for lag in range(1, min(lags.max(initial=0) + 1, influence.shape[-1])):
        weight = np.maximum(1 - lag / (lags + 1), 0)[..., None]
        products = np.einsum("...t,...t->...", influence[..., lag:], influence[..., :-lag])
        variances += 2 * weight * products
    return variances


def _clustered_variances(
    influence: Floats, clusters: NDArray[Any], is_seen: NDArray[np.bool_]
) -> Floats:
    order = np.argsort(clusters, kind="stable")
    starts = np.unique(clusters[order], return_index=True)[1]
    sums = np.add.reduceat(influence[..., order], starts, axis=-1)
    groups = np.logical_or.reduceat(is_seen[..., order], starts, axis=-1).sum(axis=-1)
    n, k = is_seen.sum(axis=-1), influence.shape[-2]
    correction = np.where(groups > 1, groups / (groups - 1) * (n - 1) / (n - k), np.nan)
    return _sum_of_squares(sums) * correction[..., None]
