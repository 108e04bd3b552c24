"""Take the market out of a return series, with a beta that was known before each month."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
import pyarrow as pa

from anomaly_warehouse.inference import ROUNDING, Floats
from anomaly_warehouse.performance.samples import Samples

BETA_MONTHS = 36
SCHEMA = pa.schema(
    {"strategy_id": pa.string(), "month_index": pa.int32(), "hedged_return": pa.float64()}
)


def hedged(returns: Floats, market: Floats) -> Floats:
    """Return less beta x market. NaN unless the month and all 36 before it have both.

    Consecutive calendar months run along the last axis.
    """
    is_seen = np.isfinite(returns) & np.isfinite(market)
    x, y = np.where(is_seen, market, 0), np.where(is_seen, returns, 0)
    n, sum_x, sum_y, sum_xx, sum_xy = map(_trailing_sum, (is_seen, x, y, x * x, x * y))
    variation = sum_xx - sum_x**2 / BETA_MONTHS
    has_beta = (n == BETA_MONTHS) & (variation > ROUNDING * sum_xx)
    beta = (sum_xy - sum_x * sum_y / BETA_MONTHS) / np.where(has_beta, variation, np.nan)
    return returns - beta * market


def market_over(markets: pd.DataFrame, market: str, month_indexes: range) -> Floats:
    """One market's excess returns, from rows of market, month_index and excess_return."""
    rows = markets[markets["market"] == market].set_index("month_index")
    return rows["excess_return"].reindex(month_indexes).to_numpy(dtype=np.float64)


def hedged_returns(batches: Iterable[Samples], markets: pd.DataFrame) -> pa.Table:
    """One row for each month that can be hedged. A batch's factor_set names its market."""
    parts = [SCHEMA.empty_table()]
    for samples in batches:
        market = market_over(markets, samples.periods["factor_set"][0], samples.month_indexes)
        returns = hedged(samples.returns, market)
        rows, months = np.nonzero(np.isfinite(returns))
        names = pa.array(samples.periods["strategy_id"].tolist()).take(rows)
        columns = [names, months + samples.month_indexes.start, returns[rows, months]]
        parts.append(pa.table(columns, schema=SCHEMA))
    return pa.concat_tables(parts)


def _trailing_sum(values: np.ndarray) -> Floats:
    totals = np.zeros((*values.shape[:-1], values.shape[-1] + BETA_MONTHS + 1))
    np.cumsum(values, axis=-1, out=totals[..., BETA_MONTHS + 1 :])
    return totals[..., BETA_MONTHS:-1] - totals[..., : -BETA_MONTHS - 1]
