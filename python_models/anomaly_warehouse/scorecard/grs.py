"""The test of Gibbons, Ross and Shanken (1989) that a sort's portfolios all have zero alpha."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import fdtrc

from anomaly_warehouse.inference import COLLINEAR, Floats
from anomaly_warehouse.performance.alphas import MIN_MONTHS, MODELS
from anomaly_warehouse.result_tables import Row, schema, table

SCHEMA = schema(
    text="strategy_id factor_model",
    counts="n_portfolios n_months",
    figures="grs_statistic p_value mean_absolute_alpha",
)


def grs(excess_returns: Floats, factors: Floats) -> Row | None:
    """Both are shaped (month, series). None if complete months are too few or series collinear."""
    both = np.hstack([factors, excess_returns])
    both = both[np.isfinite(both).all(axis=1)]
    n_months, k, n = len(both), factors.shape[1], excess_returns.shape[1]
    if n < 2 or n_months - n - k < MIN_MONTHS:
        return None
    means = both.mean(axis=0)
    covariance = (both - means).T @ (both - means) / n_months
    eigenvalues = np.linalg.eigvalsh(covariance)
    if eigenvalues[0] <= COLLINEAR * eigenvalues[-1]:
        return None
    # The statistic compares the best squared Sharpe ratios with and without the portfolios.
    tangency = np.linalg.solve(covariance[:k, :k], means[:k])
    gain = (1 + means @ np.linalg.solve(covariance, means)) / (1 + means[:k] @ tangency) - 1
    statistic = max(gain, 0) * (n_months - n - k) / n
    return {
        "n_portfolios": n,
        "n_months": n_months,
        "grs_statistic": statistic,
        "p_value": fdtrc(n, n_months - n - k, statistic),
        "mean_absolute_alpha": np.abs(means[k:] - covariance[k:, :k] @ tangency).mean(),
    }


def grs_tests(sorts: pa.Table, factor_returns: pd.DataFrame) -> pa.Table:
    """`sorts` has the columns of scorecard_sorts."""
    return table(_tests(sorts, factor_returns), SCHEMA)


def _tests(sorts: pa.Table, factor_returns: pd.DataFrame) -> Iterator[Row]:
    dates = factor_returns["month_end"].dt
    factors = factor_returns.set_index(12 * dates.year + dates.month - 1)
    models: dict[str, list[tuple[str, pd.Index, Floats]]] = {}
    for (factor_set, model), values in factors.groupby(["factor_set", "factor_model"]):
        columns = values[["rf", *MODELS[model]]].to_numpy(np.float64)
        models.setdefault(factor_set, []).append((model, values.index, columns))

    for strategy_id, factor_set, *lists in zip(*sorts.columns, strict=True):
        months, returns = _by_month(*(cell.values.to_numpy() for cell in lists))
        for model, calendar, columns in models.get(factor_set.as_py(), []):
            rows = calendar.get_indexer(months)
            given = columns[rows[rows >= 0]]
            if found := grs(returns[rows >= 0] - given[:, :1], given[:, 1:]):
                yield {"strategy_id": strategy_id.as_py(), "factor_model": model, **found}


def _by_month(months: Floats, portfolios: Floats, returns: Floats) -> tuple[Floats, Floats]:
    """Ties leave some portfolios empty. Those missing from most months are left out."""
    calendar, rows = np.unique(months, return_inverse=True)
    _, columns, counts = np.unique(portfolios, return_inverse=True, return_counts=True)
    wide = np.full((len(calendar), len(counts)), np.nan)
    wide[rows, columns] = returns
    return calendar, wide[:, counts >= len(calendar) / 2]
