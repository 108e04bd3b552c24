"""How closely each own signal's ranks follow each built-in characteristic's."""

from datetime import date

import numpy as np
import pandas as pd
import pyarrow as pa
from duckdb import DuckDBPyRelation

from anomaly_warehouse.quoting import literals
from anomaly_warehouse.result_tables import schema, table
from anomaly_warehouse.signals.cross_sections import correlations

# A correlation across a whole market hardly varies, and reading every month would be most of a
# refresh.
MOST_MONTHS = 36
# A month of one signal or characteristic is a column. This many are in memory together.
COLUMNS_AT_ONCE = 1200
LIKENESSES = schema(text="signal characteristic", counts="n_months", figures="rank_correlation")


def likenesses(own_ranks: DuckDBPyRelation, builtin_ranks: DuckDBPyRelation) -> pa.Table:
    """From signal_ranks and characteristic_ranks. A pair needs half of the signal's months."""
    covered = own_ranks.aggregate("signal, list(distinct month_end)").order("signal").fetchall()
    chosen = {signal: spread_evenly(sorted(months)) for signal, months in covered}
    signals = pd.Index(list(chosen))
    names = [name for name in builtin_ranks.columns if name not in ("security_id", "month_end")]
    totals, counts = np.zeros((2, len(signals), len(names)))
    months = sorted(set().union(*chosen.values()))
    step = max(COLUMNS_AT_ONCE // (len(signals) + len(names)), 1)
    for start in range(0, len(months), step):
        some = months[start : start + step]
        wanted = f"month_end in ({literals(map(str, some))})"
        builtin, own = (
            dict(list(ranks.filter(wanted).df().groupby("month_end")))
            for ranks in (builtin_ranks, own_ranks.select("signal, security_id, month_end, rank"))
        )
        for month, rows in own.items():
            stocks = builtin[month].set_index("security_id")[names].sort_index()
            ranks = np.full((len(stocks), len(signals)), np.nan)
            places = stocks.index.get_indexer(rows["security_id"])
            ranks[places, signals.get_indexer(rows["signal"])] = rows["rank"]
            is_chosen = np.array([month.date() in dates for dates in chosen.values()])
            found = correlations(ranks[:, is_chosen], stocks.to_numpy(np.float64))
            totals[is_chosen] += np.nan_to_num(found)
            counts[is_chosen] += np.isfinite(found)
    n_chosen = np.array([len(dates) for dates in chosen.values()])
    return table(
        (
            {
                "signal": signals[i],
                "characteristic": names[j],
                "n_months": int(counts[i, j]),
                "rank_correlation": totals[i, j] / counts[i, j],
            }
            for i, j in np.argwhere(2 * counts >= n_chosen[:, None])
        ),
        LIKENESSES,
    )


def spread_evenly(months: list[date]) -> set[date]:
    return {months[place] for place in np.linspace(0, len(months) - 1, MOST_MONTHS).astype(int)}
