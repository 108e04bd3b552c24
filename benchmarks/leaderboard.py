"""652 strategies on 1,000 stocks over 4,000 days, against plain numpy and vectorbt.

All three give each strategy's gross return, turnover and cost with a one-day delay and drifting
positions. The peers are timed on strategies spread evenly over the grid, and scaled up.
"""

import tracemalloc
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import vectorbt as vbt

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.leaderboard.backtest import Backtest
from anomaly_warehouse.leaderboard.calendar import Period
from anomaly_warehouse.leaderboard.panel import Panel
from anomaly_warehouse.leaderboard.signals import CROSSOVER, SCALED_RETURN, Signals
from anomaly_warehouse.seeding import generator
from anomaly_warehouse.threads import map_ahead
from benchmarks.harness import Comparison, timed

GRID = Path(__file__).parents[1] / "seeds" / "leaderboard" / "leaderboard_signals.csv"
N_DAYS, PERIOD_DAYS, N_THREADS = 4000, 125, 2


def run(scale: float) -> list[Comparison]:
    draws = generator("leaderboard benchmark")
    shape = (N_DAYS, max(round(1000 * scale), 10))
    returns, spreads = draws.normal(0, 0.015, shape), draws.uniform(5e-5, 5e-4, shape)
    dates = pd.bdate_range("2010-01-04", periods=N_DAYS).to_numpy("datetime64[D]")
    panel = Panel.of_matrix("benchmark", dates, returns, spreads)
    signals = Signals.of(pd.read_csv(GRID))
    work = f"{2 * len(signals)} daily backtests, {shape[1]:,} stocks x {N_DAYS:,} days"

    ours(panel, signals.within(1), 1)
    totals, seconds = timed(lambda: ours(panel, signals, N_THREADS))
    _, one_thread = timed(lambda: ours(panel, signals, 1))

    market = Market(returns, spreads)
    for_numpy, for_vectorbt = (np.linspace(0, len(signals) - 1, n).astype(int) for n in (24, 3))
    plain, plain_seconds = timed(
        lambda: [list(market.with_numpy(rule)) for rule in signals.rules[for_numpy]]
    )
    np.testing.assert_allclose(plain, totals[for_numpy], rtol=1e-7, atol=1e-9)
    Market(returns[:300, :5], spreads[:300, :5]).with_vectorbt(signals.rules[0])
    simulated, simulated_seconds = timed(
        lambda: [market.with_vectorbt(rule) for rule in signals.rules[for_vectorbt]]
    )
    np.testing.assert_allclose(simulated, totals[for_vectorbt, 0], rtol=1e-6, atol=1e-8)

    copies = np.arange(5000) % len(signals)
    many = Signals(signals.table.iloc[copies], signals.rules[copies])
    few_mib, many_mib = peak_mib(panel, signals), peak_mib(panel, many)
    assert many_mib < few_mib + 16
    threads = f"Ours on {N_THREADS} threads ({one_thread:.1f} s on one), the peer on one"
    return [
        Comparison(
            work,
            "numpy",
            seconds,
            plain_seconds * len(signals) / len(for_numpy),
            f"{threads}, scaled up from {2 * len(for_numpy)} strategies. Our working memory is "
            f"{few_mib:.0f} MiB, and {many_mib:.0f} MiB for {2 * len(many):,} strategies.",
        ),
        Comparison(
            work,
            "vectorbt",
            seconds,
            simulated_seconds * 2 * len(signals) / len(for_vectorbt),
            f"{threads}, scaled up from {len(for_vectorbt)} strategies, after compiling.",
        ),
    ]


def ours(panel: Panel, signals: Signals, n_threads: int) -> Floats:
    """Signals by directions by the sums of gross return, turnover and cost."""
    backtest = Backtest(panel, signals, delays=(1,))

    def sums(period: Period) -> Floats:
        batches = backtest.days(period, backtest.window(period.start, period.stop))
        return np.concatenate([days[0].sum(axis=-1).T for _, days in batches])

    periods = [Period(0, start, start + PERIOD_DAYS) for start in range(0, N_DAYS, PERIOD_DAYS)]
    with ThreadPoolExecutor(n_threads) as executor:
        return np.reshape(sum(map_ahead(executor, sums, periods, n_threads)), (-1, 2, 3))


def peak_mib(panel: Panel, signals: Signals) -> float:
    tracemalloc.start()
    ours(panel, signals, N_THREADS)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


class Market:
    """Whole-matrix arithmetic. What all signals share is computed once, outside the timing."""

    def __init__(self, returns: Floats, spreads: Floats) -> None:
        self.returns, self.spreads, self.growth = returns, spreads, 1 + returns
        # Row t + 1 is the close of day t.
        self.prices = np.cumprod(np.vstack([np.ones(returns.shape[1]), self.growth]), axis=0)
        self.sums = np.vstack([np.zeros(returns.shape[1]), np.cumsum(self.prices, axis=0)])
        self.volatility = pd.DataFrame(returns).rolling(63).std().to_numpy()

    def weights(self, rule: Floats) -> Floats:
        """The target at each day's close, which is the signal of the day before."""
        family, days, second, first = rule
        n = len(self.prices)
        if family == CROSSOVER:
            now = self.sums[first + 1 :]
            fast, slow = (now - self.sums[first + 1 - k : n + 1 - k] for k in (second, days))
            signal = fast / slow * (days / second) - 1
        else:
            end, start = (self.prices[first - k : n - k] for k in (second, second + days))
            signal = end / start - 1
        if family == SCALED_RETURN:
            signal /= self.volatility[first - 1 :]
        signal -= signal.mean(axis=1, keepdims=True)
        signal /= np.abs(signal).sum(axis=1, keepdims=True)
        targets = np.zeros_like(self.returns)
        targets[first:] = signal[:-1]
        return targets

    def with_numpy(self, rule: Floats) -> Iterator[list[float]]:
        targets = self.weights(rule)
        gross = np.einsum("ti,ti->t", targets[:-1], self.returns[1:])
        grown = targets[:-2] * self.growth[1:-1]
        for sign in (1, -1):
            traded = np.abs(targets[1:-1] - grown / (1 + sign * gross[:-1, None]))
            yield [sign * gross.sum(), traded.sum(), np.vdot(traded, self.spreads[1:-1])]

    def with_vectorbt(self, rule: Floats) -> list[float]:
        """Costs come from its orders, since fees would shrink the value that targets refer to."""
        portfolio = vbt.Portfolio.from_orders(
            self.prices[1:],
            self.weights(rule),
            size_type="targetpercent",
            group_by=True,
            cash_sharing=True,
            init_cash=1e9,
        )
        value, orders = portfolio.value().to_numpy(), portfolio.order_records
        day, stock = orders["idx"], orders["col"]
        traded = orders["size"] * orders["price"] / value[day] * (day < len(value) - 1)
        return [np.sum(value[1:] / value[:-1] - 1), traded.sum(), traded @ self.spreads[day, stock]]
