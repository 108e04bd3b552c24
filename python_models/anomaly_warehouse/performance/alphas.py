"""Each sample's regressions on the factor models."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
import pyarrow as pa

from anomaly_warehouse.inference import ols
from anomaly_warehouse.performance.samples import KEY, Samples
from anomaly_warehouse.result_tables import from_columns

FACTORS = ("mkt_rf", "smb", "hml", "rmw", "cma", "umd")
MODELS = {"capm": FACTORS[:1], "ff3": FACTORS[:3], "ff5": FACTORS[:5], "ff5_umd": FACTORS}
# With fewer, seven coefficients leave too little to estimate their errors from.
MIN_MONTHS = 24
SCHEMA = pa.schema(
    dict.fromkeys((*KEY, "factor_model", "factor_set"), pa.string())
    | dict.fromkeys(("n_months", "newey_west_lags"), pa.int32())
    | {f"{term}{end}": pa.float64() for term in ("alpha", *FACTORS) for end in ("", "_t_stat")}
    | {"r_squared": pa.float64()}
)


def alphas(batches: Iterable[Samples], factor_returns: pd.DataFrame) -> pa.Table:
    """One row for each sample and factor model that share enough months to be estimated.

    The returns are of long-short books, so no risk-free rate is subtracted.
    """
    months = factor_returns["month_end"].dt
    factors = factor_returns.set_index(12 * months.year + months.month - 1)
    by_model = list(factors.groupby(["factor_set", "factor_model"]))
    parts = [
        _regress(samples, model, values)
        for samples in batches
        for (factor_set, model), values in by_model
        if factor_set in samples.periods["factor_set"].array
    ]
    return pa.concat_tables([SCHEMA.empty_table(), *parts])


def _regress(samples: Samples, model: str, factors: pd.DataFrame) -> pa.Table:
    names = MODELS[model]
    fit = ols(samples.returns, factors[list(names)].reindex(samples.month_indexes), lags="auto")
    columns = {name: np.full(len(samples.periods), np.nan) for name in SCHEMA.names}
    columns |= {name: samples.periods[name] for name in (*KEY, "factor_set")}
    columns |= {
        "factor_model": np.full(len(samples.periods), model),
        "n_months": fit.n_observations,
        "newey_west_lags": fit.lags,
        "r_squared": fit.r_squared,
    }
    for term, value, t_stat in zip(
        ("alpha", *names), fit.coefficients.T, fit.t_stats.T, strict=True
    ):
        columns |= {term: value, f"{term}_t_stat": t_stat}
    is_estimated = (fit.n_observations >= MIN_MONTHS) & np.isfinite(columns["alpha"])
    return from_columns(columns, SCHEMA).filter(is_estimated)
