"""The estimator of Kim, Korajczyk and Neuhierl (2021).

Variant A is the authors' program, and B the article's algebra. Loadings are orthonormal rows with
a column for each stock. No matrix has stocks on both sides.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from anomaly_warehouse.arbitrage.windows import Window
from anomaly_warehouse.inference import COLLINEAR, ROUNDING, Floats


@dataclass(frozen=True)
class Signal:
    """Each stock's estimated mispricing, and which features could not be told apart."""

    values: Floats
    is_collinear: NDArray[np.bool_]


def factor_loadings(window: Window, variant: str) -> Floats:
    """The eigenvectors of the projected returns, strongest first, as many as exist."""
    demeaned = window.returns - window.returns.mean(axis=0)
    features = window.ranks[:-1]
    if variant == "A":
        products = sum((month @ month.T for month in features[1:]), window.first_products)
        moments = (features @ demeaned[:, :, None]).sum(axis=0)[:, 0]
        projected = (_inverse(products)[0] @ moments) @ features
    else:
        projected = demeaned @ features[0].T @ _inverse(window.first_products)[0] @ features[0]
    # The triangle is months x months, and loses half as many digits as the cross-products would.
    basis, triangle = np.linalg.qr(projected.T)
    rotation, lengths, _ = np.linalg.svd(triangle, full_matrices=False)
    is_real = lengths > max(1e-6 * lengths[0], ROUNDING * float(np.linalg.norm(demeaned)))
    return rotation[:, is_real].T @ basis.T


def hedge(values: Floats, loadings: Floats) -> Floats:
    """What is left of each row once its mean and its part along the loadings are removed."""
    centred = values - values.mean(axis=-1, keepdims=True)
    return centred - (centred @ loadings.T) @ loadings


def linear_signal(window: Window, loadings: Floats, variant: str) -> Signal:
    """Hedged mean returns fitted on the first month's features, and evaluated at the latest."""
    first, products = window.ranks[0], window.first_products
    moments = first @ hedge(window.returns.mean(axis=0), loadings)
    if variant == "B":
        inverse, is_collinear = _inverse(products)
        return Signal((inverse @ moments) @ window.ranks[-1], is_collinear)
    exposures = first @ loadings.T
    inverse, is_collinear = _inverse(products - exposures @ exposures.T, products)
    return Signal(hedge((inverse @ moments) @ window.ranks[-1], loadings), is_collinear)


def unit_weights(signal: Floats, returns: Floats) -> Floats | None:
    """The signal scaled to an annual volatility of one in the window. None if it is only noise."""
    volatility = np.sqrt(12) * (returns @ signal).std(ddof=1)
    size, usual = np.linalg.norm(signal), np.sqrt(np.mean(returns**2))
    if size <= 1e-8 * usual or volatility <= ROUNDING * size * usual:
        return None
    return signal / volatility


def _inverse(products: Floats, whole: Floats | None = None) -> tuple[Floats, NDArray[np.bool_]]:
    """The pseudo-inverse, and which features take part in a direction that it leaves out.

    A direction is left out if it is negligible beside `whole`, by default the products themselves.
    """
    values, vectors = np.linalg.eigh(products)
    is_kept = values > COLLINEAR * (products if whole is None else whole).diagonal().max()
    kept = vectors[:, is_kept]
    return (kept / values[is_kept]) @ kept.T, (vectors[:, ~is_kept] ** 2).sum(axis=1) > 1e-8
