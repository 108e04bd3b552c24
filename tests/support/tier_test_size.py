"""Measure the size of the two tests of the leaderboard's top tier. Takes a few minutes."""

import numpy as np
import pandas as pd

from anomaly_warehouse.leaderboard.backtest import Backtest
from anomaly_warehouse.leaderboard.calendar import complete_periods
from anomaly_warehouse.leaderboard.curves import headline_table
from anomaly_warehouse.leaderboard.panel import Panel
from anomaly_warehouse.leaderboard.pool import Pool
from anomaly_warehouse.leaderboard.settings import gross_view
from support.leaderboard import SETTINGS, grid, weekdays


def tier_rejections(n_panels, n_assets, signals, epoch_counts):
    """How often each test of ranks 1-5 against 6-50 rejects at 5% on panels of pure noise."""
    dates = weekdays("1970-01-01", f"{1973 + (max(epoch_counts) - 1) // 2}-12-31")
    rows = []
    for seed in range(n_panels):
        returns = np.random.default_rng(seed).normal(0, 0.01, (len(dates), n_assets))
        backtest = Backtest(Panel.of_matrix("noise", dates, returns), signals, delays=(1,))
        records = [backtest.record(p, backtest.window(*p[1:])) for p in complete_periods(dates, 6)]
        for n in epoch_counts:
            pool = Pool("noise", signals.candidates(), records[: n + 6], 252, 1, SETTINGS)
            rows.append(headline_table(pool.board(gross_view(1)), SETTINGS))
    p_values = pd.concat(rows).set_index("n_epochs")[["tier_p_value", "tier_permutation_p_value"]]
    return (p_values <= 0.05).groupby("n_epochs").mean()


if __name__ == "__main__":
    print(tier_rejections(200, 25, grid(), [25, 106]))
