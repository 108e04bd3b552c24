"""The arbitrage study at paper size, beside the plain N x N steps and XGBoost's own defaults."""

import tempfile
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import xgboost
from scipy.sparse.linalg import eigsh
from scipy.stats import rankdata

from anomaly_warehouse.arbitrage.estimator import factor_loadings, hedge
from anomaly_warehouse.arbitrage.fitting import fit_models
from anomaly_warehouse.arbitrage.models import Profile
from anomaly_warehouse.arbitrage.trees import tree_signal
from anomaly_warehouse.arbitrage.windows import CrossSection, Window
from anomaly_warehouse.cache import Cache
from anomaly_warehouse.inference import Floats
from anomaly_warehouse.seeding import generator
from benchmarks.harness import Comparison, timed

SEED = Path(__file__).parents[1] / "seeds" / "arbitrage" / "arbitrage_models.csv"
N_LISTED, N_STOCKS, N_FEATURES, N_MONTHS = 6400, 3350, 60, 279
FIRST_INDEX = 2000 * 12
PROFILE = Profile(max_depth=2, n_rounds=30, learning_rate=0.2, min_leaf_share=0.03, n_bins=16)


def market(n_months: int) -> tuple[duckdb.DuckDBPyConnection, Floats, Floats]:
    """The tables that the fits read, and the first window's features and returns."""
    connection, random = duckdb.connect(), generator("benchmark", "arbitrage")
    names = [f"x{number}" for number in range(N_FEATURES)]
    features, first_window = random.normal(size=(N_FEATURES, N_LISTED)), []
    for month, day in enumerate(pd.date_range("2000-01-31", periods=n_months + 12, freq="ME")):
        returns = 0.03 * np.abs(features[0]) + random.normal(0, 0.1, N_LISTED)
        features = 0.95 * features + 0.3 * random.normal(size=features.shape)
        rows = connection.from_df(
            pd.DataFrame(features.T, columns=names).assign(
                month_end=day,
                month_index=FIRST_INDEX + month,
                security_number=np.arange(N_LISTED, dtype=np.int32),
                total_return=returns,
            )
        )
        if month:
            rows.insert_into("inputs")
        else:
            rows.create("inputs")
        if month <= 12:
            first_window.append((features[:, :N_STOCKS], returns[:N_STOCKS]))
    connection.execute(f"""
        create table stocks as
        select month_index, security_number, true as is_in_all from inputs
        where security_number < {N_STOCKS} and month_index >= {FIRST_INDEX + 12};
        create table months as select distinct month_index, {names} as features from stocks;
    """)
    window_features, window_returns = map(np.array, zip(*first_window, strict=True))
    return connection, window_features, window_returns


def plain_weights(features: Floats, returns: Floats) -> Floats:
    """Variant A as it is usually written, ranking each window afresh and forming N x N matrices."""
    x = [rankdata(month.T.astype(np.float32), axis=0) / (N_STOCKS + 1) - 0.5 for month in features]
    stacked, r = np.vstack(x[:-1]).astype(float), returns[1:]
    slopes = np.linalg.solve(stacked.T @ stacked, stacked.T @ (r - r.mean(axis=0)).ravel())
    projected = (stacked @ slopes).reshape(r.shape)
    g = eigsh(projected.T @ projected, k=6)[1]
    residual = np.eye(N_STOCKS) - g @ g.T
    raw = residual @ (x[-1] @ np.linalg.lstsq(residual @ x[0], r.mean(axis=0))[0])
    return raw / (np.sqrt(12) * (r @ raw).std(ddof=1))


def compare_trees(features: Floats, returns: Floats, cache: Cache) -> Comparison:
    numbers = np.arange(N_STOCKS, dtype=np.int32)
    months = [CrossSection.of(numbers, *month) for month in zip(returns, features, strict=True)]
    window = Window.of(months, numbers, np.arange(N_FEATURES, dtype=np.int32))
    loadings = factor_loadings(window, "A")[:6]
    ours, our_seconds = timed(lambda: tree_signal(window, loadings, "panel_trees", PROFILE, cache))

    def with_default_bins() -> Floats:
        targets = hedge(window.returns, loadings).ravel()
        rows = xgboost.DMatrix(np.hstack(list(window.ranks[:-1])).T, targets, nthread=1)
        options = {
            "max_depth": PROFILE.max_depth,
            "learning_rate": PROFILE.learning_rate,
            "min_child_weight": PROFILE.min_leaf_share * len(targets),
            "nthread": 1,
        }
        booster = xgboost.train(options, rows, PROFILE.n_rounds)
        return hedge(booster.inplace_predict(window.ranks[-1].T), loadings)

    theirs, peer_seconds = timed(with_default_bins)
    agreement = np.corrcoef(ours, theirs)[0, 1]
    assert agreement > 0.9
    return Comparison(
        f"One panel-target fit, {N_STOCKS:,} stocks",
        "XGBoost with its own 256 bins",
        our_seconds,
        peer_seconds,
        f"One thread each. The two signals have correlation {agreement:.2f}",
    )


def run(scale: float) -> list[Comparison]:
    n_months = max(round(N_MONTHS * scale), 1)
    connection, features, returns = market(n_months)
    models = connection.read_csv(str(SEED)).filter("model = 'frictionless'")
    settings = connection.sql("select false as has_trees, 30 as min_stocks, 12 as window_months")
    months, stocks, inputs = map(connection.table, ("months", "stocks", "inputs"))
    with tempfile.TemporaryDirectory() as folder:
        cache = Cache(Path(folder) / "cache.sqlite")
        trees = compare_trees(features, returns, cache)
        fits, seconds = timed(lambda: fit_models(models, months, stocks, inputs, settings, cache))
    theirs, peer_seconds = timed(lambda: plain_weights(features, returns))
    np.testing.assert_allclose(fits["weights"][0].as_py(), theirs, atol=1e-5)
    linear = Comparison(
        f"Arbitrage weights of {N_STOCKS:,} stocks, {N_FEATURES} features, {n_months} months",
        "NumPy and SciPy with N x N matrices",
        seconds,
        peer_seconds * n_months,
        "Ours includes reading from DuckDB. The peer is timed on one month and scaled up",
    )
    return [linear, trees]
