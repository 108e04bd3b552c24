"""Boosted trees in place of the linear map from features to hedged returns."""

import threading
from functools import lru_cache

import numpy as np
import xgboost
from numpy.typing import NDArray

from anomaly_warehouse.arbitrage.estimator import hedge
from anomaly_warehouse.arbitrage.models import Profile
from anomaly_warehouse.arbitrage.windows import Window
from anomaly_warehouse.cache import Cache
from anomaly_warehouse.inference import ROUNDING, Floats

# Targets are rounded to this share of their standard deviation. Splits often tie in gain, and
# rounding error in a target would otherwise choose between them.
TARGET_STEP = 1 / 1024


def tree_signal(
    window: Window, loadings: Floats, family: str, profile: Profile, cache: Cache
) -> Floats:
    """The trees' prediction at the latest features, hedged.

    `mean_trees` learn mean hedged returns from the first month's features, and `panel_trees` each
    month's hedged returns from its own.
    """
    if family == "mean_trees":
        features, targets = window.ranks[:1], hedge(window.returns.mean(axis=0), loadings)
    else:
        features, targets = window.ranks[:-1], hedge(window.returns, loadings).ravel()
    spread = targets.std()
    if spread <= ROUNDING * np.abs(window.returns).max():
        return np.zeros(window.returns.shape[1])
    task = (
        _binned(features, profile.n_bins),
        (np.rint(targets / spread / TARGET_STEP) * TARGET_STEP + 0.0).astype(np.float32),
        _binned(window.ranks[-1:], profile.n_bins),
        *vars(profile).values(),
        xgboost.__version__,
    )
    [predictions] = cache.map(predict, [task])
    return hedge(spread * np.array(predictions), loadings)


def predict(
    features: NDArray[np.uint8],
    targets: NDArray[np.float32],
    latest: NDArray[np.uint8],
    max_depth: int,
    n_rounds: int,
    learning_rate: float,
    min_leaf_share: float,
    n_bins: int,
    _library_version: str,
) -> list[float]:
    """On one thread and with no random draw, so the result depends on the arguments alone."""
    bins = _bins(n_bins, features.shape[1], threading.get_ident())
    rows = xgboost.QuantileDMatrix(features, targets, ref=bins, max_bin=n_bins, nthread=1)
    booster = xgboost.Booster(
        {
            "tree_method": "hist",
            "max_bin": n_bins,
            "max_depth": max_depth,
            "learning_rate": learning_rate,
            "min_child_weight": min_leaf_share * len(targets),
            "base_score": 0.0,
            "nthread": 1,
        },
        [rows],
    )
    for iteration in range(n_rounds):
        booster.update(rows, iteration)
    return booster.inplace_predict(latest).tolist()


@lru_cache(maxsize=64)
def _bins(n_bins: int, n_features: int, _thread: int) -> xgboost.QuantileDMatrix:
    """The bins, which spare XGBoost its search for quantiles. Threads do not share them."""
    every_bin = np.arange(n_bins, dtype=np.uint8).repeat(n_features).reshape(n_bins, n_features)
    return xgboost.QuantileDMatrix(every_bin, max_bin=n_bins, nthread=1)


def _binned(ranks: Floats, n_bins: int) -> NDArray[np.uint8]:
    """A row for each month and stock, of each feature's bin."""
    return np.concatenate([((month + 0.5) * n_bins).astype(np.uint8).T for month in ranks])
