"""The regime study on tables of monthly returns.

Each function takes rows of `strategy_id`, `month_end` and `gross_return`, without nulls. Those
that fit also need `run_months`, the length of the unbroken run that ends with the row.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from anomaly_warehouse.cache import Cache
from anomaly_warehouse.inference import Floats
from anomaly_warehouse.regimes.fit import Regime, RegimeFit, fit_regimes, regime_1_probabilities
from anomaly_warehouse.regimes.significance import (
    LagOrders,
    bootstrap_p_value,
    bootstrap_t_stat,
    chi_square_p_value,
    lag_orders,
    single_regime_log_likelihood,
)
from anomaly_warehouse.seeding import generator

# Sums taken in another order differ in their last bits, which must not count as revised history.
_DECIMALS = 10

_KEY = {"strategy_id": pa.string(), "month_end": pa.date32()}
_FIT = {
    "status": pa.string(),
    "status_detail": pa.string(),
    **dict.fromkeys(RegimeFit._fields[2:-2], pa.float64()),
    **{f"{name}_{number}": pa.float64() for number in (1, 2) for name in Regime._fields},
}
_DIAGNOSTICS = {
    "single_regime_log_likelihood": pa.float64(),
    "paper_p_value": pa.float64(),
    **{f"lag_order_{criterion}": pa.int32() for criterion in LagOrders._fields},
}


def fit_windows(returns: pd.DataFrame, cache: Cache) -> pa.Table:
    """A fit for each row marked `is_window_end`, on the run that ends there and nothing later."""
    windows = [
        (strategy_id, month_end, values[row + 1 - run_months : row + 1])
        for strategy_id, rows, values in _series(returns)
        for row, (month_end, run_months, is_end) in enumerate(
            zip(rows["month_end"], rows["run_months"], rows["is_window_end"], strict=True)
        )
        if is_end
    ]
    fits = _fits([window for *_, window in windows], cache)
    return _table(
        _KEY | _FIT | {"historical_mean": pa.float64()},
        (
            (strategy_id, month_end, *_flatten(fit), window.mean())
            for (strategy_id, month_end, window), fit in zip(windows, fits, strict=True)
        ),
    )


def fit_full_samples(returns: pd.DataFrame, cache: Cache) -> pa.Table:
    """Each strategy's fit on its latest unbroken run, with the paper's test and the lag order."""
    runs = _latest_runs(returns, cache)
    tasks = [(values, fit.log_likelihood) for _, _, values, fit in runs]
    return _table(
        _KEY | {"n_months": pa.int32()} | _FIT | _DIAGNOSTICS,
        (
            (strategy_id, months.iloc[-1], len(values), *_flatten(fit), *diagnostics)
            for (strategy_id, months, values, fit), diagnostics in zip(
                runs, cache.map(_diagnose, tasks), strict=True
            )
        ),
    )


def full_sample_probabilities(returns: pd.DataFrame, cache: Cache) -> pa.Table:
    """Regime 1's probability in each month but the first of every run that has a fit."""
    schema = pa.schema(_KEY | {"filtered": pa.float64(), "smoothed": pa.float64()})
    batches = [
        pa.record_batch(
            [
                pa.repeat(strategy_id, len(values) - 1),
                months.to_numpy("datetime64[D]")[1:],
                *regime_1_probabilities(values, fit),
            ],
            schema=schema,
        )
        for strategy_id, months, values, fit in _latest_runs(returns, cache)
        if fit.status == "ok"
    ]
    return pa.Table.from_batches(batches, schema)


def bootstrap_regimes(returns: pd.DataFrame, n_draws: int, cache: Cache) -> pa.Table:
    """The bootstrap p-value of one regime against two, for each strategy that has a fit."""
    tasks = [
        (values, strategy_id, n_draws)
        for strategy_id, _, values, fit in _latest_runs(returns, cache)
        if fit.status == "ok" and n_draws > 0
    ]
    return _table(
        {"strategy_id": pa.string(), "p_value": pa.float64(), "n_draws": pa.int32()},
        (
            (strategy_id, *result)
            for (_, strategy_id, _), result in zip(tasks, cache.map(_p_value, tasks), strict=True)
        ),
    )


def bootstrap_means(returns: pd.DataFrame, n_draws: int, cache: Cache) -> pa.Table:
    """The bootstrap t-statistic of each strategy's mean over all its months."""
    tasks = [(values, strategy_id, n_draws) for strategy_id, _, values in _series(returns)]
    return _table(
        {"strategy_id": pa.string(), "t_stat": pa.float64()},
        zip((task[1] for task in tasks), cache.map(_t_stat, tasks), strict=True),
    )


def _series(returns: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame, Floats]]:
    for strategy_id, rows in returns.sort_values("month_end").groupby("strategy_id"):
        yield strategy_id, rows, np.round(rows["gross_return"].to_numpy(), _DECIMALS) + 0.0


def _latest_runs(
    returns: pd.DataFrame, cache: Cache
) -> list[tuple[str, pd.Series, Floats, RegimeFit]]:
    runs = []
    for strategy_id, rows, values in _series(returns):
        start = len(rows) - rows["run_months"].iloc[-1]
        runs.append((strategy_id, rows["month_end"].iloc[start:], values[start:]))
    fits = _fits([values for *_, values in runs], cache)
    return [(*run, fit) for run, fit in zip(runs, fits, strict=True)]


def _fits(series: list[Floats], cache: Cache) -> list[RegimeFit]:
    return [
        RegimeFit._make([*head, Regime(*first), Regime(*second)])
        for *head, first, second in cache.map(fit_regimes, [(values,) for values in series])
    ]


def _diagnose(returns: Floats, log_likelihood: float) -> tuple[Any, ...]:
    if math.isnan(log_likelihood):
        return (None,) * len(_DIAGNOSTICS)
    single = single_regime_log_likelihood(returns)
    return single, chi_square_p_value(2 * (log_likelihood - single)), *lag_orders(returns)


def _p_value(returns: Floats, strategy_id: str, n_draws: int) -> tuple[float, int]:
    return bootstrap_p_value(returns, n_draws, generator("regime test", strategy_id))


def _t_stat(returns: Floats, strategy_id: str, n_draws: int) -> float:
    return bootstrap_t_stat(returns, n_draws, generator("mean test", strategy_id))


def _flatten(fit: RegimeFit) -> tuple[Any, ...]:
    return *fit[:-2], *fit.regime_1, *fit.regime_2


def _table(types: Mapping[str, pa.DataType], rows: Iterable[tuple[Any, ...]]) -> pa.Table:
    """Typed even without rows, and with NaN as null."""
    frame = pd.DataFrame(list(rows), columns=list(types), dtype=object)
    return pa.Table.from_pandas(frame, pa.schema(types), preserve_index=False)
