"""Means over epochs with block-bootstrap intervals."""

from functools import lru_cache

import numpy as np

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.leaderboard.settings import Settings
from anomaly_warehouse.overfitting.bootstrap import BlockBootstrap

MIN_BLOCKS = 4

_bootstrap = lru_cache(maxsize=8)(BlockBootstrap)


def epoch_bootstrap(n_epochs: int, settings: Settings) -> BlockBootstrap | None:
    """Blocks as long as the in-sample window, shortened where that would leave under four."""
    length = min(settings.in_sample_periods, n_epochs // MIN_BLOCKS)
    return _bootstrap(n_epochs, block_length=length, n_draws=settings.n_draws) if length else None


def estimate(
    name: str,
    values: Floats,
    settings: Settings,
    *,
    level: float = 0.95,
    is_in_sample: bool = False,
) -> dict[str, Floats]:
    """Columns `name`, `name_low` and `name_high` from epochs-by-series values.

    In-sample windows overlap, so their figures get no interval from shortened blocks.
    """
    bootstrap = epoch_bootstrap(len(values), settings)
    if bootstrap and (bootstrap.block_length == settings.in_sample_periods or not is_in_sample):
        half_width = bootstrap.half_widths(values, level=level)
    else:
        half_width = np.full(values.shape[1], np.nan)
    mean = values.mean(axis=0)
    return {name: mean, f"{name}_low": mean - half_width, f"{name}_high": mean + half_width}
