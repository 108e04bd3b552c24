from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.leaderboard.backtest import Backtest
from anomaly_warehouse.leaderboard.calendar import complete_periods
from anomaly_warehouse.leaderboard.kernels import trade_book
from anomaly_warehouse.leaderboard.panel import Exit, Panel
from anomaly_warehouse.leaderboard.signals import Signals
from support.leaderboard import grid, plain_days, plain_weights, traded_days, weekdays

DATES = weekdays("2001-01-01", "2002-08-31")
SOME = grid(
    "crossover_1_2", "crossover_20_200", "past_return_1_skip_0", "past_return_252_skip_21",
    "scaled_return_3_skip_2", "scaled_return_126_skip_5",
)  # fmt: skip
ONE_DAY = grid("past_return_1_skip_0")


def market(n_assets=12):
    draws = np.random.default_rng(0)
    shape = (len(DATES), n_assets)
    return draws.normal(0, 0.02, shape), draws.uniform(0, 0.003, shape)


def test_the_grid_has_652_strategies():
    counts = grid().candidates().groupby("family").size().to_dict()
    assert counts == {"crossover": 240, "past_return": 206, "scaled_return": 206}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"signal": "crossover_20_200"}, "a name of its own"),
        ({"family": "carry"}, "a family among"),
        ({"fast_days": 2}, "fast_days < days"),
        ({"family": "past_return"}, "skip_days >= 0"),
        ({"days": 5000}, "more than 1260"),
        ({"speed": None}, "a speed"),
    ],
)
def test_a_wrong_row_of_the_seed_is_refused(change, cause):
    seed = SOME.table.copy()
    for column, value in change.items():
        seed.loc[0, column] = value
    with pytest.raises(InputError, match=f"leaderboard_signals.csv: signal crossover.*{cause}"):
        Signals.of(seed)


@pytest.mark.parametrize("is_ranked", [False, True])
def test_days_match_a_plain_backtest_as_assets_list_and_members_change(is_ranked):
    returns, spreads = market()
    returns[:90, 0] = np.nan
    is_member = np.random.default_rng(1).random((22, 12)).repeat(20, axis=0)[: len(DATES)] < 0.8
    panel = Panel.of_matrix("test", DATES, returns, spreads)
    panel = replace(panel, is_member=is_member[panel.day, panel.asset])
    days = traded_days(Backtest(panel, SOME, is_ranked))
    for s, rule in enumerate(SOME.table.itertuples()):
        weights = plain_weights(returns, rule, can_hold=is_member, is_ranked=is_ranked)
        for delay in range(3):
            for side, sign in enumerate((1, -1)):
                expected = plain_days(sign * weights, returns, spreads, delay)
                assert expected[2].sum() > 0
                np.testing.assert_allclose(days[delay, :, 2 * s + side], expected, atol=1e-10)


def test_mondays_signal_earns_wednesdays_return():
    returns = np.array([[0.05, 0], [0.10, 0], [0.01, 0]])
    gross = traded_days(Backtest(Panel.of_matrix("test", DATES[:3], returns), ONE_DAY))[:, 0, 0]
    # Half a dollar is long.
    np.testing.assert_allclose(2 * gross, [[0, 0.10, 0.01], [0, 0, 0.01], [0, 0, 0]])


def test_positions_drift_before_they_are_rebalanced():
    returns = np.array([[0.2, 0], [0, 0]])
    _, turnover, cost = trade_book(np.full((2, 2), 0.5), returns, np.full((2, 2), 0.001))
    assert (turnover[0], cost[0]) == pytest.approx((1 / 11, 0.909e-4), rel=1e-3)


@pytest.mark.parametrize("is_ranked", [False, True])
def test_assets_that_move_alike_give_no_position(is_ranked):
    returns = market(1)[0].repeat(7, axis=1)
    assert not traded_days(Backtest(Panel.of_matrix("test", DATES, returns), SOME, is_ranked)).any()


def test_total_losses_and_still_prices_leave_every_figure_finite():
    returns, spreads = market(3)
    returns[300, 0], returns[320, 1], returns[100:250, 2] = -1, 50, 0
    days = traded_days(Backtest(Panel.of_matrix("test", DATES, returns, spreads), SOME))
    assert np.isfinite(days).all()
    assert days[:, 1:].min() >= 0


@pytest.mark.parametrize(("known_day", "booked_day"), [(120, 120), (130, 120), (170, 170)])
def test_the_last_holder_bears_an_exit_but_not_in_a_period_before_it_is_known(
    known_day, booked_day
):
    returns, _ = market()
    returns[120:, 4] = np.nan
    panel = Panel.of_matrix("test", DATES, returns)
    without, borne = (
        traded_days(Backtest(replace(panel, exits=[Exit(4, 120, known_day, payoff)]), ONE_DAY))
        for payoff in (0.0, -0.3)
    )
    weights = plain_weights(returns, next(ONE_DAY.table.itertuples()))
    expected = np.zeros((3, len(DATES)))
    expected[:, booked_day] = -0.3 * weights[[119, 118, 117], 4]
    np.testing.assert_allclose((borne - without)[:, 0, 0], expected, atol=1e-14)


def test_a_short_halt_keeps_the_position_and_a_long_one_closes_it():
    returns, _ = market()
    returns[100:, 4] = np.nan
    window = Backtest(Panel.of_matrix("test", DATES, returns), ONE_DAY).window(100, 110)
    assert list(window.history[0, -10:, 4] > 0) == [True] * 4 + [False] * 6


def test_no_signal_reaches_across_a_hole_in_the_calendar():
    returns, _ = market()
    dates = np.r_[DATES[:300], DATES[300:] + 364]
    turnover = traded_days(Backtest(Panel.of_matrix("test", dates, returns), SOME))[0, 1]
    assert turnover[2:4, 290:300].all()
    assert not turnover[2:4, 302:].any()


def test_a_missing_spread_is_the_last_one_then_the_median_and_never_zero():
    returns, spreads = market(4)[0], np.tile([0.001, 0.002, 0.006, 0.009], (len(DATES), 1))
    spreads[:50], spreads[100:, 3] = np.nan, np.nan
    backtest = Backtest(Panel.of_matrix("test", DATES, returns, spreads), ONE_DAY)
    assert not backtest.window(40, 60).has_costs
    for start, expected in [(105, 0.009), (200, 0.002)]:
        window = backtest.window(start, start + 5)
        assert window.has_costs
        assert window.half_spreads[0, -1, 3] == expected


def test_a_mix_is_traded_as_one_book_and_pays_to_switch():
    returns, spreads = market()
    backtest = Backtest(Panel.of_matrix("test", DATES, returns, spreads), SOME)
    mixes = np.random.default_rng(2).dirichlet(np.ones(12), 2)
    signals = np.array([plain_weights(returns, rule) for rule in SOME.table.itertuples()])
    now, before = np.tensordot(mixes[:, ::2] - mixes[:, 1::2], signals, 1)
    weights = np.concatenate([before[:348], now[348:]])
    (netted,) = backtest.netted(backtest.window(350, 400), 1, mixes[:1], mixes[1:])
    np.testing.assert_allclose(
        netted, plain_days(weights, returns, spreads, 1)[1:, 350:400], atol=1e-10
    )


@pytest.mark.parametrize(
    ("first", "last", "hole", "expected"),
    [
        ("2001-01-02", "2002-06-28", None, [62, 63, 64]),
        ("2001-01-15", "2002-06-27", None, [63]),
        ("2001-01-02", "2002-06-28", "2001-09", [62, 64]),
    ],
)
def test_only_complete_half_years_count(first, last, hole, expected):
    dates = weekdays(first, last)
    dates = dates[pd.DatetimeIndex(dates).strftime("%Y-%m") != hole]
    assert [period.number for period in complete_periods(dates, 6)] == expected


def test_weekly_rows_make_no_daily_period():
    assert complete_periods(DATES[::5], 6) == []
