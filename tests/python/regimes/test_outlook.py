"""How often the outlook makes a call, on series whose truth is known. `-s` prints the rates."""

import numpy as np
import pandas as pd
import pytest

from anomaly_warehouse.cache import Cache
from anomaly_warehouse.regimes.study import fit_full_samples
from support.rerunning import rerun

N_SERIES, N_MONTHS = 200, 216


def print_counts(calls):
    print(
        f"{len(calls)} fits: {calls.is_on.count()} calls, {calls.is_on.sum()} on; "
        f"{(calls.likely_regime_t_stat > 1.96).sum()} pass the paper's rule"
    )


@pytest.fixture
def outlook(tiny, tmp_path):
    def of(returns):
        months = pd.date_range("2000-01-31", periods=N_MONTHS, freq="ME")
        rows = pd.DataFrame(
            {
                "strategy_id": np.repeat([f"own:{i:03}" for i in range(N_SERIES)], N_MONTHS),
                "month_end": np.tile(months, N_SERIES),
                "run_months": np.tile(np.arange(N_MONTHS) + 1, N_SERIES),
                "gross_return": returns.ravel(),
            }
        )
        fits = fit_full_samples(rows, Cache(tmp_path / "cache.sqlite"))
        subjects = rows[["strategy_id"]].drop_duplicates().assign(source="own")
        inputs = {"regime_sample_fits": fits, "regime_subjects": subjects}
        with rerun(tiny, inputs, ["regime_outlook"]) as connection:
            calls = connection.sql("from regime_outlook").df()
        calls = calls.set_index(calls.strategy_id.str[4:].astype(int))
        print_counts(calls)
        return calls

    return of


def test_fat_tailed_noise_rarely_gets_a_call(outlook):
    calls = outlook(0.02 * np.random.default_rng(0).standard_t(4, (N_SERIES, N_MONTHS)))
    assert len(calls) > 150
    assert calls.is_on.notna().mean() < 0.04


def test_a_mean_that_switches_is_called_and_mostly_rightly(outlook):
    random = np.random.default_rng(1)
    is_on = np.cumsum(random.random((N_SERIES, N_MONTHS)) < 0.04, axis=1) % 2 == 0
    calls = outlook(random.normal(np.where(is_on, 0.015, -0.01), np.where(is_on, 0.02, 0.04)))
    called = calls.is_on.dropna()
    right = (called == is_on[called.index, -1]).mean()
    print(f"{right:.0%} name the last month's regime")
    assert len(called) > 0.7 * N_SERIES
    assert right > 0.8


def test_noise_backtests_get_no_call_on_the_scorecard(tiny):
    noise = tiny.sql(
        "from marts.strategy_scorecard join marts.regime_outlook using (strategy_id) "
        "where starts_with(strategy_id, 'own:noise_')"
    )
    print_counts(noise)
    assert (noise.current_regime == "no_call").mean() > 0.98
