"""Information coefficients and Fama-MacBeth regressions of own signals."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
from duckdb import DuckDBPyRelation

from anomaly_warehouse.inference import Floats, newey_west_t
from anomaly_warehouse.result_tables import Row, schema, table
from anomaly_warehouse.signals.cross_sections import (
    Integers,
    rank_correlations,
    slopes,
    tie_codes,
)

MIN_MONTHS = 12
MEANS = schema(
    text="signal test term null_reason",
    counts="horizon_months size_group n_months",
    figures="mean sd t_stat positive_share",
)


class Outcomes:
    """The rows of signal_stocks, in the order of `stock_row`."""

    def __init__(self, stocks: pd.DataFrame) -> None:
        self.months = stocks["month_index"].to_numpy(np.int64) - stocks["month_index"].min()
        self.n_months = int(self.months.max()) + 1
        self.size_groups = stocks["size_group"].to_numpy(np.int64)
        self.next_returns = stocks["return_1"].to_numpy(np.float64)
        self.return_codes = {
            int(name.removeprefix("return_")): tie_codes(self.months, stocks[name].to_numpy())
            for name in stocks.filter(regex="^return_").columns
        }
        controls = stocks.filter(regex="^control_")
        self.control_names = [name.removeprefix("control_") for name in controls.columns]
        self.controls = np.ascontiguousarray(controls, np.float64)

    def coefficients(self, rows: Integers, ranks: Floats) -> Iterator[Row]:
        months = self.months[rows]
        codes = tie_codes(months, ranks)
        for horizon, returns in self.return_codes.items():
            found = rank_correlations(months, codes, returns[rows], self.n_months)
            yield {"test": "ic", "horizon_months": horizon, **over_time(found)}
        groups, next_returns = self.size_groups[rows], self.return_codes[1][rows]
        for group in range(1, groups.max(initial=0) + 1):
            inside = np.where(groups == group, codes, -1)
            found = rank_correlations(months, inside, next_returns, self.n_months)
            yield {"test": "ic", "horizon_months": 1, "size_group": group, **over_time(found)}

    def regressions(self, rows: Integers, ranks: Floats) -> Iterator[Row]:
        months, returns, controls = self.months[rows], self.next_returns[rows], self.controls[rows]
        alone = slopes(months, returns, ranks, controls[:, :0], self.n_months)
        controlled = slopes(months, returns, ranks, controls, self.n_months)
        n_alone, n_controlled = (np.isfinite(found[0]).sum() for found in (alone, controlled))
        reason = "no month has enough stocks that differ in it"
        yield {"test": "alone", "term": "signal", **over_time(alone[0], reason)}
        # The few months in which a copy happens to differ from its original prove nothing.
        if 2 * n_controlled < n_alone:
            controlled[:] = np.nan
            reason = "in most months the signal and controls are collinear, or the stocks too few"
        for term, found in zip(["signal", *self.control_names], controlled, strict=True):
            yield {"test": "controlled", "term": term, **over_time(found, reason)}


def over_time(monthly: Floats, null_reason: str | None = None) -> Row:
    seen = monthly[np.isfinite(monthly)]
    if len(seen) == 0:
        return {"n_months": 0, "null_reason": null_reason}
    return {
        "n_months": len(seen),
        "mean": seen.mean(),
        "sd": seen.std(ddof=1) if len(seen) > 1 else None,
        "t_stat": newey_west_t(monthly) if len(seen) >= MIN_MONTHS else None,
        "positive_share": (seen > 0).mean(),
    }


def signal_means(
    signals: DuckDBPyRelation, values: DuckDBPyRelation, stocks: DuckDBPyRelation
) -> pa.Table:
    """From the models own_signals, signal_values and signal_stocks, one signal at a time."""
    if not values.limit(1).fetchall():
        return MEANS.empty_table()
    outcomes = Outcomes(stocks.order("stock_row").select("* exclude (security_id, month_end)").df())
    found: list[Row] = []
    for signal, number, sign in signals.select("signal, signal_number, sign").fetchall():
        own = (
            values.filter(f"signal_number = {number}").select("stock_row, rank").order("stock_row")
        )
        rows, ranks = own.fetchnumpy().values()
        for test in (outcomes.coefficients, outcomes.regressions):
            found += ({"signal": signal, **row} for row in test(rows, sign * ranks))
    return table(found, MEANS)
