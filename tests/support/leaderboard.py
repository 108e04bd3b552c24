"""A slow, plain version of the leaderboard's backtest, and ways to call the real one."""

import numpy as np
import pandas as pd

from anomaly_warehouse.leaderboard.calendar import Period
from anomaly_warehouse.leaderboard.settings import Settings
from anomaly_warehouse.leaderboard.signals import Signals
from support.building import PROJECT

SEEDS = PROJECT / "seeds" / "leaderboard"
SETTINGS = Settings(36, 6, 1, "signal", [1, 4], 16, 256, 1.0, 199)


def grid(*names):
    seed = pd.read_csv(SEEDS / "leaderboard_signals.csv")
    return Signals.of(seed[seed["signal"].isin(names)] if names else seed)


def weekdays(first, last):
    return pd.bdate_range(first, last).to_numpy("datetime64[D]")


def table(results, output):
    return pd.concat([rows for name, rows in results if name == output], ignore_index=True)


def traded_days(backtest, length=50):
    """Delays by (gross, turnover, cost) by strategies by all days, traded in short periods."""
    n_days, parts = len(backtest.panel.dates), []
    for start in range(0, n_days, length):
        period = Period(0, start, min(start + length, n_days))
        batches = backtest.days(period, backtest.window(period.start, period.stop))
        parts.append(np.concatenate([days for _, days in batches], axis=2))
    return np.concatenate(parts, axis=3)


def plain_weights(returns, rule, *, can_hold=True, is_ranked=False):
    returns = pd.DataFrame(returns)
    is_listed = returns.shift(-1).notna().cummax()
    prices = (1 + returns.fillna(0)).cumprod().where(is_listed)
    # The index has a base on the day before the first return.
    prices = pd.concat([returns[:1] * 0 + 1, prices], ignore_index=True)
    days = int(rule.days)
    if rule.family == "crossover":
        signal = prices.rolling(int(rule.fast_days)).mean() / prices.rolling(days).mean() - 1
    else:
        signal = (prices / prices.shift(days) - 1).shift(int(rule.skip_days))
    if rule.family == "scaled_return":
        signal /= (prices / prices.shift() - 1).rolling(63).std()
    signal = signal[1:].where(can_hold & returns.notna().cummax().to_numpy())
    signal = signal.rank(axis=1) if is_ranked else signal
    signal = signal.to_numpy() - signal.mean(axis=1).to_numpy()[:, None]
    signal = np.nan_to_num(signal)
    size = np.abs(signal).sum(axis=1, keepdims=True)
    return signal / np.where(size > 0, size, 1)


def plain_days(weights, returns, half_spreads, delay):
    """Gross return, turnover and cost by day."""

    def later(values, days):
        return np.concatenate([np.zeros_like(values[:days]), values[: len(values) - days]])

    returns, held = np.nan_to_num(returns), later(weights, delay + 1)
    gross = (held * returns).sum(axis=1)
    traded = np.abs(held - later(held * (1 + returns) / (1 + gross[:, None]), 1))
    return np.array([gross, traded.sum(axis=1), (traded * later(half_spreads, 1)).sum(axis=1)])
