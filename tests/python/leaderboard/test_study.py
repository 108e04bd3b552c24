from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from anomaly_warehouse.leaderboard.curves import headline_table, permutation_p_value
from anomaly_warehouse.leaderboard.panel import Panel
from anomaly_warehouse.leaderboard.pool import Board
from anomaly_warehouse.leaderboard.rules import RULES, long_only_ridge, mixes
from anomaly_warehouse.leaderboard.stale_prices import decompose
from anomaly_warehouse.leaderboard.study import study_backtests, study_panel
from support.leaderboard import SETTINGS, grid, plain_days, plain_weights, table, weekdays

DATES = weekdays("2001-01-01", "2006-12-31")
MONTHS = pd.date_range("2000-01-31", "2019-12-31", freq="ME").to_numpy("datetime64[D]")
SIGNALS = grid(*grid().table["signal"][::30], "past_return_1_skip_0")
HEADLINE = "basis == 'net' and delay_days == 1"


def noise(seed, *shape):
    return np.random.default_rng(seed).normal(0, 0.01, shape)


def backtests(returns, dates=MONTHS):
    names = [f"b{i}" for i in range(returns.shape[1])]
    return study_backtests("own", names, dates, returns, SETTINGS, is_daily=dates is not MONTHS)


@pytest.fixture(scope="module")
def market():
    returns = noise(0, len(DATES), 10)
    return returns, np.full(returns.shape, 2e-4)


@pytest.fixture(scope="module")
def results(market):
    return study_panel(Panel.of_matrix("test", DATES, *market), SIGNALS, SETTINGS)


def test_the_leaderboard_and_delays_match_a_plain_version(market, results):
    weights = [plain_weights(market[0], rule) for rule in SIGNALS.table.itertuples()]

    def boards(delay, ranked_delay, cost):
        graded, ranked = (
            pd.DataFrame([1, 0, -cost] @ np.array(days), columns=pd.DatetimeIndex(DATES)).T
            for d in (delay, ranked_delay)
            for days in [[plain_days(s * w, *market, d) for w in weights for s in (1, -1)]]
        )
        for start in pd.date_range("2004-01-01", "2006-07-01", freq="6MS"):
            eve = start - pd.Timedelta(days=1)
            past = ranked[start - pd.DateOffset(years=3) : eve]
            order = (past.mean() / past.std()).sort_values(ascending=False).index
            future = graded[start : eve + pd.offsets.MonthEnd(6)]
            yield past.mean()[order].to_numpy() * 252, future.mean()[order].to_numpy() * 252

    report, choice = np.mean(list(boards(1, 1, 1)), axis=0)
    ranks = table(results, "ranks").query(HEADLINE)
    np.testing.assert_allclose(ranks[["report", "choice"]].T, [report, choice], atol=1e-9)
    assert ranks["smoothed_choice"].iloc[7] == pytest.approx(choice[6:10].mean())
    (tiers,) = table(results, "headlines").query(HEADLINE)["tier_difference"]
    assert tiers == pytest.approx(choice[:5].mean() - choice[5:].mean())
    late = table(results, "delays").query("basis == 'gross' and delay_days == 2")
    for ranking, delay in [("no_delay", 0), ("same_delay", 2)]:
        expected = np.mean(list(boards(2, delay, 0)), axis=0)[1, :2].mean()
        assert late.set_index("ranking")["choice"][ranking] == pytest.approx(expected)


def test_rules_agree_with_the_curves_and_both_directions_net_to_nothing(results):
    rules = table(results, "rules").query(HEADLINE).set_index("rule")
    curves = table(results, "width_curves").query(f"{HEADLINE} and width == {2 * len(SIGNALS)}")
    np.testing.assert_allclose(rules["gross_choice"][["top_1", "top_4"]], curves["gross_choice"])
    assert list(rules.loc["equal_weights", ["choice", "turnover"]]) == [0, 0]
    assert rules["mean_strategies_held"]["equal_weights_better_direction"] == len(SIGNALS)
    np.testing.assert_allclose(rules["gross_choice"] - rules["choice"], 2e-4 * rules["turnover"])


def test_a_subpool_gains_what_a_study_of_it_alone_does(market, results):
    slow = grid(*SIGNALS.table.query("speed != 'fast'")["signal"])
    alone = study_panel(Panel.of_matrix("test", DATES, *market), slow, SETTINGS)
    part = table(results, "subpools").query(f"{HEADLINE} and subpool == 'speed!=fast'")
    columns = ["n_candidates", "report", "choice", "pick_best_gain"]
    np.testing.assert_allclose(part[columns], table(alone, "headlines").query(HEADLINE)[columns])


def test_threads_change_nothing_and_wild_later_days_change_no_earlier_pick(market, results):
    returns = np.where((np.datetime64("2006-01-01") <= DATES)[:, None], 20, 1) * market[0]
    wild = study_panel(Panel.of_matrix("test", DATES, returns, market[1]), SIGNALS, SETTINGS, 3)
    first, second = (table(r, "picks").query("epoch_end < '2006'") for r in (results, wild))
    assert len(first) == 4 * 10 * 6
    pd.testing.assert_frame_equal(first, second)


def test_net_results_take_only_the_epochs_with_spreads(market):
    spreads = np.where((np.datetime64("2002-03-01") > DATES)[:, None], np.nan, market[1])
    for given, expected in [(spreads, {"gross": 6, "net": 3}), (None, {"gross": 6})]:
        results = study_panel(Panel.of_matrix("test", DATES, market[0], given), SIGNALS, SETTINGS)
        assert dict(table(results, "headlines")[["basis", "n_epochs"]].to_numpy()) == expected
        assert list(table(results, "panels")["basis"]) == [max(expected)]


@pytest.mark.parametrize(("n_days", "n_assets", "first_day"), [(900, 1, 0), (9, 5, 0), (50, 5, 50)])
def test_a_panel_too_small_for_an_epoch_has_no_curve(n_days, n_assets, first_day):
    panel = Panel.of_matrix("test", DATES[: n_days + 50], noise(0, n_days + 50, n_assets))
    results = study_panel(replace(panel, first_day=2 * first_day), SIGNALS, SETTINGS)
    assert list(table(results, "panels")["n_epochs"]) == [0]
    assert "width_curves" not in dict(results)


def test_midpoints_expose_a_reversal_that_is_only_bounce(market):
    true = market[0][:300]
    side = 1 + np.sign(noise(1, 301, 10)) * 0.005
    closes = (1 + true) * side[1:] / side[:-1] - 1
    panel = Panel.of_matrix("test", DATES[:300], closes, market[1][:300])
    results = study_panel(replace(panel, midpoint_returns=true.ravel()), SIGNALS, SETTINGS)
    rows = table(results, "midpoints").query("candidate == 'past_return_1_skip_0:reversal'")
    weights = -plain_weights(true, next(grid("past_return_1_skip_0").table.itertuples()))
    expected = plain_days(weights, true, 0 * true, 0)[0, :261].mean() * 252
    assert rows["midpoint_return"].iloc[0] == pytest.approx(expected)
    assert rows["close_return"].iloc[0] > 0.4 > 3 * abs(expected)


def test_lo_and_mackinlays_terms_are_those_of_the_autocovariance_matrix():
    returns = noise(2, 401, 6) + np.arange(6) * 0.002
    returns[1:] += 0.3 * returns[:-1, :1]
    earlier, later = returns[:-1], returns[1:]
    gamma = np.cov(earlier.T, later.T, ddof=0)[:6, 6:]
    terms = decompose(earlier, later)
    assert terms["own_term"] == pytest.approx(5 / 36 * np.trace(gamma))
    assert terms["cross_term"] == pytest.approx((gamma.sum() - np.trace(gamma)) / 36)
    means = np.cov(earlier.mean(axis=0), later.mean(axis=0), ddof=0)[0, 1]
    assert terms["dispersion_term"] == pytest.approx(means)


@pytest.mark.parametrize("dates", [MONTHS, weekdays("2001-01-01", "2010-12-31")])
def test_500_noise_backtests_get_a_width_curve_and_no_winner(dates):
    results = backtests(noise(3, len(dates), 500), dates)
    curve = table(results, "width_curves").query("top_k == 1")
    assert list(curve["width"]) == list(range(1, 501))
    assert curve["report"].is_monotonic_increasing
    widest = curve.iloc[-1]
    assert widest["choice_low"] < 0 < widest["choice_high"]
    assert widest["report"] > 3 * abs(widest["choice"])
    (test,) = table(results, "overfitting").itertuples()
    assert test.probabilistic_sharpe > 0.99
    assert test.deflated_sharpe < 0.95
    assert test.spa_p_value > 0.05
    assert table(results, "rules").set_index("rule")["cash_share"]["posterior_weights"] > 0.8


def test_a_planted_backtest_is_found_and_earns_its_mean():
    results = backtests(noise(4, 240, 100) + 0.01 * np.eye(100)[7])
    (test,) = table(results, "overfitting").itertuples()
    assert (test.candidate, test.overfitting_probability) == ("b7", 0)
    assert test.spa_p_value <= 0.01
    assert test.deflated_sharpe > 0.95
    (headline,) = table(results, "headlines").itertuples()
    assert 0.09 < headline.choice_low < 0.12 < headline.choice_high


def test_a_backtest_competes_once_it_has_a_window_and_is_cash_after_it_stops():
    returns = noise(5, 240, 3) + np.array([0, 0, 0.05])
    returns[:24, 2], returns[120:, 2] = np.nan, np.nan
    results = backtests(returns)
    assert list(table(results, "epochs")["n_candidates"]) == [2] * 4 + [3] * 11 + [2] * 19
    last = table(results, "picks").query("candidate == 'b2'").iloc[-1]
    assert (last["epoch_start"], last["rank"], last["choice"]) == (pd.Timestamp("2010-01-01"), 1, 0)


def test_epochs_that_touch_a_hole_are_dropped():
    is_kept = (np.datetime64("2008-01-01") > MONTHS) | (np.datetime64("2009-01-01") < MONTHS)
    results = study_backtests(
        "own", ["a", "b"], MONTHS[is_kept], noise(6, 228, 2), SETTINGS, is_daily=False
    )
    years = sorted(set(table(results, "epochs")["epoch_start"].dt.year))
    assert years == [*range(2003, 2008), *range(2012, 2020)]


def test_the_permutation_test_matches_enumeration():
    # One of six ranks is left out of the top five. Two values are as extreme as the last.
    assert permutation_p_value(np.array([[5.0, 1, 0, 0, -1, -5]]), 9999) == pytest.approx(
        1 / 3, abs=0.02
    )


def test_near_duplicate_ranks_fool_the_papers_tier_test_but_not_the_bootstrap():
    rows = []
    for seed in range(100):
        figures = (noise(seed, 30, 10).repeat(5, axis=1) + noise(seed + 100, 30, 50) / 3)[:, None]
        board = Board.of([(e, np.arange(50), figures[e].repeat(5, axis=0)) for e in range(30)])
        rows.append(headline_table(board, SETTINGS))
    rejected = (pd.concat(rows).filter(like="p_value") <= 0.05).mean()
    assert rejected["tier_p_value"] <= 0.08
    assert rejected["tier_permutation_p_value"] >= 0.25


def test_backtests_of_a_few_months_do_not_hide_a_winner():
    returns = noise(12, 240, 20) + 0.004 * np.eye(20)[0]
    returns[3:, 10:] = np.nan
    (test,) = table(backtests(returns), "overfitting").itertuples()
    assert (test.candidate, test.n_candidates, test.spa_p_value) == ("b0", 10, 0.005)


def test_ridge_weights_meet_the_conditions_of_the_long_only_optimum():
    returns = noise(7, 100, 30) + noise(8, 100, 1) + 0.002
    amounts, covariance = long_only_ridge(returns, 0.5), np.cov(returns.T)
    penalty = 0.5 * covariance.diagonal().mean()
    slope = returns.mean(axis=0) - covariance @ amounts - penalty * amounts
    assert 0 < np.sum(amounts > 0) < 30
    np.testing.assert_allclose(slope[amounts > 0], 0, atol=1e-12)
    assert slope.max() < 1e-12


def test_shrinkage_prefers_a_good_family_to_a_lucky_outlier_and_losers_get_cash():
    t_stats = np.r_[noise(9, 99) * 90, 3.0, noise(10, 100) * 30 + 1.5]
    families, returns = np.repeat([0, 1], 100), noise(11, 100, 200)
    held = dict(
        zip(RULES, mixes(returns, t_stats / 10, families, ridge=1, is_paired=False), strict=True)
    )
    assert held["top_1"][99] == 1
    assert held["bayes_top_4"][100:].sum() == held["posterior_weights"][100:].sum().round(9) == 1
    losing = mixes(returns, t_stats / 10 - 1, families, ridge=1, is_paired=False)
    assert not losing[[RULES.index("posterior_weights"), RULES.index("ridge_mean_variance")]].any()
