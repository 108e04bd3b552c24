import functools

import numpy as np
import pandas as pd
import pytest

from anomaly_warehouse.cache import Cache
from anomaly_warehouse.regimes import study
from anomaly_warehouse.regimes.fit import fit_regimes


def table(name, n=190):
    random = np.random.default_rng(list(name.encode()))
    return pd.DataFrame(
        {
            "strategy_id": name,
            "month_end": pd.date_range("2000-01-31", periods=n, freq="ME"),
            "gross_return": random.normal(0.005, np.resize(np.repeat([0.01, 0.04], 30), n)),
            "run_months": np.arange(1, n + 1),
            "is_window_end": np.arange(1, n + 1) >= 170,
        }
    )


@pytest.fixture
def cache(tmp_path):
    return Cache(tmp_path / "cache" / "regimes.sqlite")


@pytest.fixture
def fitted_lengths(monkeypatch):
    lengths = []

    @functools.wraps(fit_regimes)
    def counted(returns):
        lengths.append(len(returns))
        return fit_regimes(returns)

    monkeypatch.setattr(study, "fit_regimes", counted)
    return lengths


def test_a_new_month_fits_one_window_and_gives_what_a_rebuild_gives(
    cache, fitted_lengths, tmp_path
):
    before = study.fit_windows(table("a", 189), cache)
    fitted_lengths.clear()
    after = study.fit_windows(table("a", 190), cache)
    assert fitted_lengths == [190]
    assert after.slice(0, 20).equals(before)
    assert after.equals(study.fit_windows(table("a", 190), Cache(tmp_path / "cold.sqlite")))


def test_revised_history_refits_the_windows_that_hold_it(cache, fitted_lengths):
    returns = table("a")
    before = study.fit_windows(returns, cache)
    fitted_lengths.clear()
    returns.loc[184, "gross_return"] += 0.01
    after = study.fit_windows(returns, cache)
    assert fitted_lengths == list(range(185, 191))
    assert after["expected_return"][-1] != before["expected_return"][-1]


def test_another_series_or_rounding_noise_refits_nothing_else(cache, fitted_lengths):
    returns = table("a")
    study.fit_full_samples(returns, cache)
    returns["gross_return"] *= 1 + 1e-15
    study.fit_full_samples(pd.concat([returns, table("b", 100)]), cache)
    assert fitted_lengths == [190, 100]


def test_wild_later_months_change_no_earlier_forecast(cache, tmp_path):
    returns = table("a")
    returns.loc[180:, "gross_return"] *= 20
    full = study.fit_windows(returns, cache)
    cut = study.fit_windows(returns[:180], Cache(tmp_path / "cut.sqlite"))
    assert cut.num_rows == 11
    assert full.slice(0, 11).equals(cut)


def test_only_the_latest_unbroken_run_is_fitted(cache):
    returns = table("a").drop(index=69)
    returns["run_months"] = [*range(1, 70), *range(1, 121)]
    (fit,) = study.fit_full_samples(returns, cache).to_pylist()
    expected = fit_regimes(returns["gross_return"].to_numpy()[69:])
    assert (fit["n_months"], fit["log_likelihood"]) == (120, pytest.approx(expected.log_likelihood))
    months = study.full_sample_probabilities(returns, cache)["month_end"].to_pylist()
    assert months == list(returns["month_end"].dt.date[70:])


STEPS = [
    study.fit_windows,
    study.fit_full_samples,
    study.full_sample_probabilities,
    lambda returns, cache: study.bootstrap_regimes(returns, 9, cache),
    lambda returns, cache: study.bootstrap_means(returns, 100, cache),
]


@pytest.mark.parametrize("step", STEPS)
def test_threads_row_order_and_empty_input_change_nothing(step, cache, tmp_path):
    returns = pd.concat(
        [table("a"), table("b"), table("c", 20), table("d").assign(gross_return=0.0)]
    )
    expected = step(returns, cache)
    shuffled = returns.sample(frac=1, random_state=0)
    assert step(shuffled, Cache(tmp_path / "threads.sqlite", n_threads=3)).equals(expected)
    assert step(returns[:0], cache).equals(expected.slice(0, 0))
