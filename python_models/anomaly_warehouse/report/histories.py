"""Monthly histories as small whole numbers, which compress well. assets/wealth.js reads them."""

from collections.abc import Sequence
from typing import Any

import duckdb
import numpy as np

from anomaly_warehouse.inference import Floats

STEPS_PER_UNIT = 10_000
# The log return that stands for losing everything.
RUIN = -1_000.0

QUERY = """
    with returns as (
        select strategy_id, month_end, gross_return, net_return
        from strategy_returns
        where strategy_id between $first and $last and gross_return is not null
    ),

    regimes as (
        select strategy_id, month_end, filtered_regime_1_probability
        from regime_probabilities
        where strategy_id between $first and $last
    )

    select
        strategy_id,
        list(12 * year(month_end) + month(month_end) - 1) as months,
        list(gross_return) as gross,
        list(net_return) as net,
        list(filtered_regime_1_probability) as regime
    from returns
    left join regimes using (strategy_id, month_end)
    group by strategy_id
    order by strategy_id
"""


def histories(connection: duckdb.DuckDBPyConnection, ids: Sequence[str]) -> list[dict[str, Any]]:
    """One entry for each strategy with a return. `ids` are neighbours in sorted order."""
    table = connection.sql(QUERY, params={"first": ids[0], "last": ids[-1]}).to_arrow_table()
    return [
        {"strategy_id": name.as_py()}
        | history(*(cell.values.to_numpy(zero_copy_only=False) for cell in cells))
        for name, *cells in zip(*table.columns, strict=True)
    ]


def history(months: np.ndarray, gross: Floats, net: Floats, regime: Floats) -> dict[str, Any]:
    """Lists over every calendar month from the first to the last, null where unknown."""
    first = int(months.min())
    calendar = np.full((3, months.max() - first + 1), np.nan)
    calendar[:, months - first] = gross, net, regime
    gross_steps = log_wealth_steps(calendar[0])
    return {
        "first_month": first,
        "gross": whole_numbers(gross_steps),
        "cost": whole_numbers(gross_steps - log_wealth_steps(calendar[1])),
        "regime": whole_numbers(100 * calendar[2]),
    }


def log_wealth_steps(returns: Floats) -> Floats:
    """Wealth is rounded, not returns, so that the rounding never adds up."""
    logs = np.log1p(returns, out=np.full_like(returns, RUIN), where=~(returns <= -1))
    steps = np.diff(np.round(STEPS_PER_UNIT * np.nancumsum(logs)), prepend=0)
    return np.where(np.isnan(returns), np.nan, steps)


def whole_numbers(values: Floats) -> list[int | None]:
    """Empty if nothing is known."""
    is_missing = np.isnan(values)
    if is_missing.all():
        return []
    numbers = np.round(np.nan_to_num(values)).astype(np.int64).astype(object)
    numbers[is_missing] = None
    return numbers.tolist()
