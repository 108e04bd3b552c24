"""The whole study of one panel of assets, or of one pool of finished backtests."""

from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial

import numpy as np
import pandas as pd

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.leaderboard import stale_prices, tables
from anomaly_warehouse.leaderboard.backtest import Backtest
from anomaly_warehouse.leaderboard.calendar import Dates, Period, complete_periods, period_numbers
from anomaly_warehouse.leaderboard.holding import Run, Walk
from anomaly_warehouse.leaderboard.panel import Panel
from anomaly_warehouse.leaderboard.pool import Pool, Record, Sums
from anomaly_warehouse.leaderboard.settings import DAYS_A_YEAR, Settings, View, gross_view, net_view
from anomaly_warehouse.leaderboard.signals import Signals
from anomaly_warehouse.leaderboard.tables import Tables
from anomaly_warehouse.threads import map_ahead

Results = list[tuple[str, pd.DataFrame]]

# Longer daily samples are summed to months for the tests of the whole pool.
MAX_DAYS_TESTED = 1260


def study_panel(panel: Panel, signals: Signals, settings: Settings, n_threads: int = 1) -> Results:
    backtest = Backtest(panel, signals, is_ranked=settings.weighting == "rank")
    delay, dates = settings.delay_days, panel.dates[panel.first_day :]
    periods = [
        Period(number, start + panel.first_day, stop + panel.first_day)
        for number, start, stop in complete_periods(dates, settings.out_of_sample_months)
    ]
    is_summed = len(dates) > MAX_DAYS_TESTED
    series: dict[View, list[Floats]] = {}

    def run(period: Period) -> Run:
        window = backtest.window(period.start, period.stop)
        record = backtest.record(period, window, [gross_view(delay), net_view(delay)])
        return record, partial(backtest.netted, window, delay)

    def keeping_series(runs: Iterator[Run]) -> Iterator[Run]:
        for record, netting in runs:
            days = panel.dates[record.period.start : record.period.stop]
            for view, returns in record.returns.items():
                series.setdefault(view, []).append(
                    _by_month(returns, days) if is_summed else returns
                )
            yield record, netting

    candidates = signals.candidates()
    families = candidates.groupby(["family", "direction"]).ngroup().to_numpy()
    walk = Walk(settings, families, is_paired=True)
    with ThreadPoolExecutor(n_threads) as executor:
        walk.through(
            keeping_series(map_ahead(executor, run, periods, n_threads)), executor, n_threads
        )
        pool = Pool(panel.name, candidates, walk.records, DAYS_A_YEAR, delay, settings)
        extra: list[tuple[View | None, Tables]] = [
            (None, stale_prices.midpoint_tables(backtest, pool)),
            (None, stale_prices.lead_lag_tables(panel)),
            *((view, tables.subpool_tables(pool, view)) for view in series),
        ]
        tested = {view: np.concatenate(parts) for view, parts in series.items()}
        results = _tabulate(pool, walk, tested, 12 if is_summed else DAYS_A_YEAR, extra, executor)
    return [*results, _summary(pool, dates, "signals", panel.dates)]


def study_backtests(
    name: str,
    backtests: list[str],
    dates: Dates,
    returns: Floats,
    settings: Settings,
    *,
    is_daily: bool,
) -> Results:
    """Returns are dates by backtests, ranked as they are. A missing one, NaN, counts as cash."""
    view, is_seen, returns = gross_view(0), ~np.isnan(returns), np.nan_to_num(returns)

    def run(period: Period) -> Run:
        rows = slice(period.start, period.stop)
        total, unknown = returns[rows].sum(axis=0), np.full(len(backtests), np.nan)
        sums = Sums(total, (returns[rows] ** 2).sum(axis=0), total, unknown)
        is_present = _by_month(is_seen[rows] * 1.0, dates[rows]).min(axis=0) > 0
        return Record(period, {view: sums}, {view: returns[rows]}, is_present), None

    periods = complete_periods(dates, settings.out_of_sample_months, is_daily=is_daily)
    rows_a_year = DAYS_A_YEAR if is_daily else 12
    is_summed = is_daily and len(dates) > MAX_DAYS_TESTED
    tested = {view: _by_month(returns, dates) if is_summed else returns}
    walk = Walk(settings, np.zeros(len(backtests), np.int64), is_paired=False)
    with ThreadPoolExecutor(1) as executor:
        walk.through(map(run, periods), executor, 1)
        pool = Pool(
            name, pd.DataFrame({"candidate": backtests}), walk.records, rows_a_year, 0, settings
        )
        results = _tabulate(pool, walk, tested, 12 if is_summed else rows_a_year, [], executor)
    return [*results, _summary(pool, dates, "backtests", dates)]


def _by_month(returns: Floats, dates: Dates) -> Floats:
    return np.add.reduceat(returns, np.unique(period_numbers(dates, 1), return_index=True)[1])


def _tabulate(
    pool: Pool,
    walk: Walk,
    tested: dict[View, Floats],
    tested_rows_a_year: int,
    extra: list[tuple[View | None, Tables]],
    executor: Executor,
) -> Results:
    """The tables are generators, so each is computed on the thread that lists it."""
    jobs = [
        *extra,
        (None, tables.epoch_tables(pool)),
        *((view, tables.view_tables(pool, view)) for view in pool.views),
        *((view, tables.rule_tables(pool, held)) for view, held in walk.outcomes.items()),
        *(
            (view, tables.overfitting_tables(pool, rows, tested_rows_a_year))
            for view, rows in tested.items()
        ),
    ]
    headline = pool.headline

    def labelled(job: tuple[View | None, Tables]) -> Results:
        view, outputs = job
        labels = view._asdict() | {"is_headline": view == headline} if view else {}
        return [(output, rows.assign(panel=pool.name, **labels)) for output, rows in outputs]

    return [result for results in executor.map(labelled, jobs) for result in results]


def _summary(pool: Pool, dates: Dates, kind: str, data_dates: Dates) -> tuple[str, pd.DataFrame]:
    board = pool.board(gross_view(pool.delay_days))
    row = pool.headline._asdict() | {
        "panel": pool.name,
        "kind": kind,
        "frequency": "monthly" if pool.rows_a_year == 12 else "daily",
        "first_data_date": data_dates[0],
        "first_date": dates[0] if len(dates) else None,
        "last_date": data_dates[-1],
        "n_candidates": len(pool.candidates),
        "n_epochs": len(board.numbers) if board else 0,
    }
    return "panels", pd.DataFrame([row])
