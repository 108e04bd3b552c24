"""Return series cut into periods, as arrays with a column for every calendar month."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from duckdb import DuckDBPyRelation

from anomaly_warehouse.inference import Floats

KEY = ["strategy_id", "basis", "period"]
# Few enough for a regression's arrays to stay in the processor's cache.
SERIES_PER_BATCH = 128


@dataclass(frozen=True)
class Samples:
    """A row of `returns` for each row of `periods`: NaN outside it and where a month is missing."""

    periods: pd.DataFrame
    month_indexes: range
    returns: Floats


def batches(periods: DuckDBPyRelation) -> Iterator[Samples]:
    """The rows of `strategy_samples`, in batches that share a factor set and similar months."""
    table = periods.order("first_month_end, strategy_id, basis, period").to_arrow_table()
    frame = table.drop_columns(["month_indexes", "returns"]).to_pandas()
    for _, alike in frame.groupby("factor_set", dropna=False):
        for start in range(0, len(alike), SERIES_PER_BATCH):
            batch = alike.iloc[start : start + SERIES_PER_BATCH]
            lists = table.take(batch.index.to_numpy())
            months = lists["month_indexes"].combine_chunks().flatten().to_numpy()
            span = range(months.min(), months.max() + 1)
            returns = np.full((len(batch), len(span)), np.nan)
            rows = np.repeat(np.arange(len(batch)), batch["n_months"])
            returns[rows, months - span.start] = lists["returns"].combine_chunks().flatten()
            yield Samples(batch.reset_index(drop=True), span, returns)
