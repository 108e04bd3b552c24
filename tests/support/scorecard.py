"""The scorecard's typed functions on return series in memory."""

import numpy as np
import pandas as pd

from anomaly_warehouse.performance.samples import Samples
from anomaly_warehouse.performance.statistics import performance
from anomaly_warehouse.scorecard.rules import Settings
from anomaly_warehouse.scorecard.verdicts import verdicts

SETTINGS = Settings(0.01, 3, 0.15, 0.9, 120)
UNKNOWN = """built_from net_sharpe net_t_stat cost_in_sharpe factor_model alpha alpha_t_stat
out_of_sample_sharpe out_of_sample_t_stat n_out_of_sample_months in_sample_sharpe
n_in_sample_months forecast_sharpe forecast_width nearest_anomaly nearest_correlation
spanning_alpha_t_stat strongest_ic strongest_ic_error n_ic_months nearest_characteristic
rank_correlation n_nearest_months""".split()  # noqa: SIM905


def samples_of(returns, ids=None):
    ids = ids or [f"s{i}" for i in range(len(returns))]
    periods = pd.DataFrame({"strategy_id": ids, "basis": "gross", "period": "full"})
    return Samples(periods, range(24000, 24000 + returns.shape[1]), returns)


def with_sharpe(sharpe, n_months=240, seed=0):
    """A series whose sample Sharpe ratio is exactly this."""
    draws = np.random.default_rng(seed).normal(size=n_months)
    return 0.03 * ((draws - draws.mean()) / draws.std(ddof=1) + sharpe / 12**0.5)


def judge(returns, **columns):
    """The scorecard of one family of own backtests, of which nothing else is known unless given."""
    samples = samples_of(np.atleast_2d(returns))
    figures = performance([samples]).to_pandas()
    defaults = dict.fromkeys(UNKNOWN, np.nan) | {
        "strategy_id": figures.strategy_id,
        "name": figures.strategy_id,
        "source": "own",
        "is_without_exits": False,
        "test_family": "own",
        "n_in_family": len(figures),
        "n_trials": len(figures),
        "n_months": np.isfinite(samples.returns).sum(axis=1),
        "gross_sharpe": figures.sharpe,
        "classical_t_stat": figures.t_stat,
        "newey_west_t_stat": figures.newey_west_t_stat,
        "decay_method": "median_haircut",
    }
    return verdicts(pd.DataFrame(defaults | columns), [samples], SETTINGS).to_pandas()
