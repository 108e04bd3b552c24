"""Is a short-term profit real? The Lo-MacKinlay decomposition, and midpoints against closes."""

from dataclasses import replace

import numpy as np
import pandas as pd

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.leaderboard.backtest import Backtest
from anomaly_warehouse.leaderboard.panel import Panel
from anomaly_warehouse.leaderboard.pool import Pool
from anomaly_warehouse.leaderboard.settings import DAYS_A_YEAR, DELAYS, gross_view, net_view
from anomaly_warehouse.leaderboard.tables import Tables
from anomaly_warehouse.leaderboard.window import follows_gap

MIN_DAYS = 60
SHORT_TERM_DAYS = 5
MIN_QUOTED_SHARE = 0.5


def lead_lag_tables(panel: Panel) -> Tables:
    """By decade and delay, over all of the panel's days, those before its start included."""
    decades = (panel.dates.astype("datetime64[Y]").astype(int) + 1970) // 10 * 10
    rows = []
    for decade, start, n_days in zip(
        *np.unique(decades, return_index=True, return_counts=True), strict=True
    ):
        stop = start + n_days
        assets = panel.members(start, stop)
        returns = panel.matrix(panel.returns, start, stop, assets)
        signals = np.where(panel.matrix(panel.is_member, start, stop, assets) == 1, returns, np.nan)
        stretch = np.cumsum(follows_gap(panel, start, stop))
        for delay in DELAYS:
            lag = delay + 1
            is_paired = stretch[lag:] == stretch[:-lag]
            if terms := decompose(signals[:-lag][is_paired], returns[lag:][is_paired]):
                rows.append({"decade": decade, "delay_days": delay} | terms)
    if rows:
        yield "lead_lag", pd.DataFrame(rows)


def decompose(earlier: Floats, later: Floats) -> dict[str, float] | None:
    """The daily profit of holding (earlier - its mean) / N: own - cross + dispersion.

    Days by assets. N is each day's number of assets with both returns, so on a balanced panel this
    is Lo and MacKinlay's identity exactly.
    """
    is_pair = ~np.isnan(earlier + later)
    is_day = is_pair.sum(axis=1) >= 2
    if is_day.sum() < MIN_DAYS:
        return None
    is_pair = is_pair[is_day]
    x, y = (np.where(is_pair, values[is_day], 0.0) for values in (earlier, later))
    n, n_days = is_pair.sum(axis=1), np.maximum(is_pair.sum(axis=0), 1)

    def daily(a: Floats, b: Floats) -> Floats:
        return np.einsum("ti,ti->t", a, b)

    weights = (x - (x.sum(axis=1) / n)[:, None]) * is_pair
    profit = np.mean(daily(weights, y) / n)
    exposure = np.mean(np.abs(weights).sum(axis=1) / n)
    x -= is_pair * (x.sum(axis=0) / n_days)
    y -= is_pair * (y.sum(axis=0) / n_days)
    same = daily(x, y)
    other = x.sum(axis=1) * y.sum(axis=1) - same
    variance = np.sqrt(np.mean(daily(x, x) / n) * np.mean(daily(y, y) / n))
    if exposure < 1e-12 or variance < 1e-20:
        return None
    own, cross = np.mean(same * (n - 1) / n**2), np.mean(other / n**2)
    return {
        "n_days": len(n),
        "profit": profit,
        "own_term": own,
        "cross_term": cross,
        "dispersion_term": profit - own + cross,
        "annual_return": profit / exposure * DAYS_A_YEAR,
        "own_autocorrelation": np.mean(same / n) / variance,
        "cross_autocorrelation": np.mean(other / (n * (n - 1))) / variance,
    }


def midpoint_tables(backtest: Backtest, pool: Pool) -> Tables:
    """Short-term strategies formed and graded on midpoints, in the periods that have quotes."""
    panel, signals = backtest.panel, backtest.signals.within(SHORT_TERM_DAYS)
    if panel.midpoint_returns is None or len(signals) == 0:
        return
    is_quoted = ~np.isnan(panel.midpoint_returns)
    records, shares = [], []
    for record in pool.records:
        rows = panel.rows(record.period.start, record.period.stop)
        quoted = is_quoted[rows][panel.is_member[rows]]
        if len(quoted) and quoted.mean() >= MIN_QUOTED_SHARE and net_view(0) in record.sums:
            records.append(record)
            shares.append(quoted.mean())
    if not records:
        return
    returns = np.where(is_quoted, panel.midpoint_returns, panel.returns)
    on_midpoints = Backtest(
        replace(panel, returns=returns, half_spreads={}),
        signals,
        backtest.is_ranked,
    )
    twins = [
        on_midpoints.record(record.period, on_midpoints.window(*record.period[1:]))
        for record in records
    ]
    candidates = signals.candidates()
    strategies = pd.Index(pool.candidates["candidate"]).get_indexer(candidates["candidate"])
    n_days = sum(record.n_rows for record in records)
    annual = DAYS_A_YEAR / n_days
    for delay in DELAYS:
        sums = np.sum([record.sums[net_view(delay)] for record in records], axis=0)
        net, _, gross, turnover = sums[:, strategies] * annual
        midpoint = np.sum([twin.sums[gross_view(delay)].total for twin in twins], axis=0) * annual
        yield (
            "midpoints",
            candidates.assign(
                delay_days=delay,
                n_days=n_days,
                quoted_share=np.mean(shares),
                close_return=gross,
                midpoint_return=midpoint,
                turnover=turnover,
                cost=gross - net,
            ),
        )
