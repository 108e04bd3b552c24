"""CRSP's daily and monthly figures, before either format names and codes them."""

import numpy as np
import pandas as pd

from anomaly_warehouse.simulation.batches import Batch
from anomaly_warehouse.simulation.formats.compustat import permco, permno

RETURNS = ["total_return", "price_return"]


def daily(batch: Batch) -> pd.DataFrame:
    """Shares in thousands, and Nasdaq volume counted as Nasdaq then did (Gao and Ritter, 2010)."""
    days = batch.days
    changes = np.array(["2001-02-01", "2002-01-01", "2004-01-01"], dtype="datetime64[s]")
    overcount = np.array([2.0, 1.8, 1.6, 1.0])[np.searchsorted(changes, days["date"], "right")]
    is_nasdaq = batch.lookup("exchange", days) == "NASDAQ"
    return days.assign(
        permno=permno(days["security"]),
        permco=permco(batch.lookup("company", days)),
        volume=(days["volume"] * np.where(is_nasdaq, overcount, 1)).round().astype(int),
        shares=(1000 * days["shares"]).round().astype(int),
        is_traded=days["volume"] > 0,
    )


def monthly(batch: Batch, days: pd.DataFrame) -> pd.DataFrame:
    """Each month's last row, dated the month's last trading day. The first month has no return."""
    timeline = batch.market.timeline
    keys = [days["security"], days["month"]]
    by_month = days.groupby(keys)
    last = by_month.tail(1)
    growth = (1 + days[RETURNS]).groupby(keys).prod(skipna=False).set_axis(last.index)
    return last.assign(
        date=timeline.days[timeline.last_day[last["month"]]],
        volume=by_month["volume"].sum().to_numpy(),
        low=by_month["close"].min().to_numpy(),
        high=by_month["close"].max().to_numpy(),
        **(growth - 1),
    )
