"""Whether mean returns rise from each portfolio of a sort to the next."""

from functools import lru_cache

import numpy as np
import pandas as pd
import pyarrow as pa
from duckdb import DuckDBPyRelation

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.overfitting.bootstrap import BlockBootstrap, usual_block_length
from anomaly_warehouse.result_tables import Row, schema, table

MIN_PORTFOLIOS = 3
MIN_MONTHS = 24
N_DRAWS = 999
MONOTONICITY = schema(
    text="characteristic sort_spec",
    counts="n_portfolios n_months",
    figures="rank_correlation rising_share p_value",
)


def monotonicity(returns: Floats) -> Row:
    """Of months-by-portfolios returns, the portfolio that should earn least coming first."""
    steps = np.diff(returns, axis=1)
    ranks = pd.Series(returns.mean(axis=0)).rank().to_numpy()
    return {
        "n_months": len(returns),
        "n_portfolios": len(ranks),
        "rank_correlation": np.corrcoef(ranks, range(len(ranks)))[0, 1] if np.ptp(ranks) else None,
        "rising_share": (steps.mean(axis=0) > 0).mean(),
        "p_value": _bootstrap(len(returns)).all_positive_p_value(steps),
    }


def sorts_monotonicity(
    portfolios: DuckDBPyRelation, signs: DuckDBPyRelation, settings: DuckDBPyRelation
) -> pa.Table:
    """Every single sort among the sort engine's rows. `signs` has characteristic and sign."""
    [(min_stocks,)] = settings.select("min_leg_stocks").fetchall()
    sign_of = dict(signs.select("characteristic, sign").fetchall())
    sorts = portfolios.filter(f"n_size_groups = 1 and n_stocks >= {min_stocks}").aggregate(
        "characteristic, sort_spec, list(epoch(month_end)), list(portfolio), list(gross_return)"
    )
    rows: list[Row] = []
    for characteristic, spec, months, numbers, values in sorts.df().itertuples(index=False):
        returns = _whole_months(months, numbers, values)[:, :: sign_of[characteristic]]
        if len(returns) >= MIN_MONTHS and returns.shape[1] >= MIN_PORTFOLIOS:
            rows += [{"characteristic": characteristic, "sort_spec": spec, **monotonicity(returns)}]
    return table(rows, MONOTONICITY)


def _whole_months(months: Floats, portfolios: Floats, values: Floats) -> Floats:
    """Ties leave some portfolios empty. Those that are in most months are passed over."""
    month, portfolio = (np.unique(keys, return_inverse=True)[1] for keys in (months, portfolios))
    returns = np.full((month.max() + 1, portfolio.max() + 1), np.nan)
    returns[month, portfolio] = values
    returns = returns[:, np.isfinite(returns).mean(axis=0) >= 0.5]
    return returns[np.isfinite(returns).all(axis=1)]


@lru_cache(maxsize=32)
def _bootstrap(n_months: int) -> BlockBootstrap:
    return BlockBootstrap(n_months, block_length=usual_block_length(n_months), n_draws=N_DRAWS)
