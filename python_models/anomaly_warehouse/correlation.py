"""Correlations between many series that have gaps."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from anomaly_warehouse.inference import ROUNDING, Floats


def pairwise_correlations(left: Floats, right: Floats) -> tuple[Floats, Floats]:
    """Each pair of rows' correlation over the columns that both have, and those columns' number."""
    (x, in_x, x_kind), (y, in_y, y_kind) = _with_gaps(left), _with_gaps(right)
    n = (in_x @ in_y.T)[np.ix_(x_kind, y_kind)]
    sum_x, squares_x = ((power @ in_y.T)[:, y_kind] for power in (x, x**2))
    sum_y, squares_y = ((in_x @ power.T)[x_kind] for power in (y, y**2))
    with np.errstate(divide="ignore", invalid="ignore"):
        spread_x, spread_y = squares_x - sum_x**2 / n, squares_y - sum_y**2 / n
        ratio = (x @ y.T - sum_x * sum_y / n) / np.sqrt(spread_x * spread_y)
    both_vary = (spread_x > ROUNDING * squares_x) & (spread_y > ROUNDING * squares_y)
    return np.where(both_vary, np.clip(ratio, -1, 1), np.nan), n


def _with_gaps(rows: Floats) -> tuple[Floats, Floats, NDArray[np.intp]]:
    """The rows with zeros in their gaps, the few distinct patterns of gaps, and each row's."""
    is_seen = np.isfinite(rows)
    kinds, _ = pd.factorize(np.array([row.tobytes() for row in is_seen], dtype=object))
    first = np.unique(kinds, return_index=True)[1]
    return np.where(is_seen, rows, 0), is_seen[first].astype(np.float64), kinds
