"""Mean, risk and significance of each sample."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
import pyarrow as pa

from anomaly_warehouse.inference import Floats, ols, sharpe_ratio
from anomaly_warehouse.performance.samples import KEY, Samples

FIGURES = ("annual_return", "sharpe", "t_stat", "newey_west_t_stat", "max_drawdown")
SCHEMA = pa.schema(
    dict.fromkeys(KEY, pa.string())
    | dict.fromkeys(FIGURES, pa.float64())
    | {"newey_west_lags": pa.int32()}
)


def max_drawdown(returns: Floats) -> Floats:
    """The largest share of a peak that compounded wealth lost, the starting capital included."""
    is_ruined = returns <= -1
    wealth = np.log1p(np.where(is_ruined | np.isnan(returns), 0, returns)).cumsum(axis=-1)
    peaks = np.maximum.accumulate(np.maximum(wealth, 0), axis=-1)
    return np.where(is_ruined.any(axis=-1), 1, 1 - np.exp((wealth - peaks).min(axis=-1)))


def performance(batches: Iterable[Samples]) -> pa.Table:
    """One row for each sample. A figure that a sample cannot give is null."""
    parts = [pa.Table.from_pandas(_performance(samples), SCHEMA) for samples in batches]
    return pa.concat_tables([SCHEMA.empty_table(), *parts])


def _performance(samples: Samples) -> pd.DataFrame:
    returns = samples.returns
    robust = ols(returns, lags="auto")
    return samples.periods[KEY].assign(
        annual_return=12 * np.nanmean(returns, axis=1),
        sharpe=sharpe_ratio(returns),
        t_stat=ols(returns).t_stats[:, 0],
        newey_west_t_stat=robust.t_stats[:, 0],
        newey_west_lags=robust.lags,
        max_drawdown=max_drawdown(returns),
    )
