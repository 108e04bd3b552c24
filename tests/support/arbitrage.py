"""Small markets with a known truth, and the arbitrage study run again without dbt."""

from contextlib import contextmanager

import numpy as np
from scipy.linalg import null_space
from scipy.stats import rankdata

from anomaly_warehouse.arbitrage.windows import CrossSection, Window
from anomaly_warehouse.seeding import generator
from support.rerunning import path_to, rerun


def drifting_features(label, n_months, n_features, n_stocks, persistence=0.95):
    """Standard normal features, (months, features, stocks), that change slowly."""
    values = generator("features", label).normal(size=(n_months, n_features, n_stocks))
    for month in range(1, n_months):
        values[month] = (
            persistence * values[month - 1] + np.sqrt(1 - persistence**2) * values[month]
        )
    return values


def windows(features, returns):
    """(formation month, its window). `returns[t]` is earned after `features[t - 1]` is known."""
    numbers = np.arange(features.shape[2], dtype=np.int32)
    chosen = np.arange(features.shape[1], dtype=np.int32)
    sections = [CrossSection.of(numbers, *month) for month in zip(returns, features, strict=True)]
    for month in range(12, len(sections)):
        yield month, Window.of(sections[month - 12 : month + 1], numbers, chosen)


def plain_weights(features, returns, n_eigenvectors=6, variant="A"):
    """The textbook steps, with N x N matrices, at 20% volatility. Shapes are as in `Window`."""
    n = returns.shape[1]
    x = [rankdata(month.T, axis=0) / (n + 1) - 0.5 for month in features]
    r = returns.T
    demeaned = r - r.mean(axis=1, keepdims=True)
    if variant == "A":
        slopes = np.linalg.lstsq(np.vstack(x[:-1]), demeaned.T.ravel())[0]
        projected = np.column_stack([month @ slopes for month in x[:-1]])
    else:
        projected = x[0] @ np.linalg.pinv(x[0]) @ demeaned
    g = np.linalg.eigh(projected @ projected.T)[1][:, -n_eigenvectors:]
    if variant == "A":
        hedge = np.eye(n) - g @ g.T
        raw = hedge @ x[-1] @ np.linalg.lstsq(hedge @ x[0], r.mean(axis=1))[0]
    else:
        allowed = null_space(g.T @ x[0])
        raw = x[-1] @ allowed @ np.linalg.lstsq(x[0] @ allowed, r.mean(axis=1))[0]
    return raw * 0.2 / np.sqrt(12) / (raw @ r).std(ddof=1)


@contextmanager
def study(warehouse, inputs, targets, n_threads=1):
    """`rerun` for the study's own models, with every target under its model's name."""
    models = path_to(warehouse, inputs, *targets, named="arbitrage")
    unchanged = {name: "from {original}" for name in targets if name not in [*inputs, *models]}
    # Connections to one file share their settings.
    with warehouse.connect() as settings:
        settings.execute(f"set threads = {n_threads}")
        with rerun(warehouse, inputs | unchanged, models) as connection:
            yield connection
