"""Each strategy's nearest known anomalies by correlation, and its alpha over them."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa

from anomaly_warehouse.correlation import pairwise_correlations
from anomaly_warehouse.inference import ols
from anomaly_warehouse.performance.samples import Samples
from anomaly_warehouse.result_tables import from_columns, schema
from anomaly_warehouse.scorecard.rules import MIN_MONTHS

N_NEIGHBOURS = 3
KNOWN_SOURCES = ("sort", "osap", "jkp")
SCHEMA = schema(
    text="strategy_id neighbour_id",
    counts="rank n_months n_spanning_months",
    figures="correlation spanning_alpha spanning_alpha_t_stat spanning_r_squared",
)


def neighbours(batches: Sequence[Samples], strategies: pd.DataFrame) -> pa.Table:
    """Series that share a source and a name are one anomaly, which its closest one stands for."""
    listed = strategies.set_index("strategy_id")
    anomalies = listed.groupby(["source", "name"]).ngroup()
    known = _known_returns(batches, listed.index[listed["source"].isin(KNOWN_SOURCES)])
    parts = [SCHEMA.empty_table()]
    for samples in batches:
        nearby = known.reindex(columns=samples.month_indexes)
        nearby = nearby[nearby.count(axis=1) >= MIN_MONTHS]
        if len(nearby):
            parts += _nearest(samples, nearby, anomalies)
    return pa.concat_tables(parts)


def _known_returns(batches: Sequence[Samples], ids: pd.Index) -> pd.DataFrame:
    frames = [
        pd.DataFrame(samples.returns, samples.periods["strategy_id"], samples.month_indexes)
        for samples in batches
    ]
    known = [part for frame in frames if len(part := frame[ids.get_indexer(frame.index) >= 0])]
    return pd.concat(known).sort_index() if known else pd.DataFrame()


def _nearest(samples: Samples, known: pd.DataFrame, anomalies: pd.Series) -> list[pa.Table]:
    ids, candidates = samples.periods["strategy_id"].to_numpy(), known.to_numpy()
    own_anomaly, their_anomaly = anomalies[ids].to_numpy(), anomalies[known.index].to_numpy()
    correlation, n_shared = pairwise_correlations(samples.returns, candidates)
    n_shared = np.where(
        np.isnan(correlation) | (own_anomaly[:, None] == their_anomaly), 0, n_shared
    )
    # A short overlap gives high correlations by chance.
    needed = np.maximum(n_shared.max(axis=1, keepdims=True) / 2, MIN_MONTHS)
    # Rounded, so that the first name wins a tie.
    closeness = np.where(n_shared >= needed, np.abs(correlation).round(10), -1)

    rows, chosen, tables = np.arange(len(ids)), [], []
    for rank in range(1, N_NEIGHBOURS + 1):
        best = closeness.argmax(axis=1)
        chosen.append(candidates[best])
        fit = ols(samples.returns, np.stack(chosen, axis=-1), lags="auto")
        is_fitted = np.where(fit.n_observations >= MIN_MONTHS, 1, np.nan)
        columns = {
            "strategy_id": ids,
            "neighbour_id": known.index[best],
            "rank": np.full(len(ids), rank),
            "n_months": n_shared[rows, best],
            "n_spanning_months": fit.n_observations,
            "correlation": correlation[rows, best],
            "spanning_alpha": fit.coefficients[:, 0] * is_fitted,
            "spanning_alpha_t_stat": fit.t_stats[:, 0] * is_fitted,
            "spanning_r_squared": fit.r_squared * is_fitted,
        }
        tables.append(from_columns(columns, SCHEMA).filter(closeness[rows, best] >= 0))
        closeness[their_anomaly[best][:, None] == their_anomaly] = -1
    return tables
