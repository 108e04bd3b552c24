"""Execution, against hand arithmetic and a stock-by-stock ledger in dollars."""

from dataclasses import fields

import numpy as np
import pytest

from anomaly_warehouse.arbitrage.execution import Books, Levers, Stocks
from anomaly_warehouse.seeding import generator

OPEN, CLOSED = np.array([True]), np.array([False])


def book(volatility_target=1.0, gross_cap=np.nan, band=0.0, relative_band=0.0):
    return Books(Levers(*np.array([[volatility_target], [gross_cap], [band], [relative_band]])))


def stocks(numbers, long_return=0.0, half_spread=0.001, **others):
    columns = {
        "long_return": long_return,
        "short_return": long_return,
        "half_spread": half_spread,
        "closing_half_spread": half_spread,
        "impact": 0.0,
    } | others
    return Stocks(
        np.array(numbers, np.int32),
        *(np.zeros(len(numbers)) + columns.get(f.name, np.nan) for f in fields(Stocks)[1:]),
    )


def trade(books, month, weights, is_open=OPEN):
    return books.rebalance(month, np.array([weights], float), is_open)


def test_turnover_is_measured_from_drifted_weights():
    books, month = book(), stocks([1, 2], [0.2, 0])
    trade(books, month, [0.5, 0.5])
    assert books.hold(1, 0) == pytest.approx([0.1])
    second = trade(books, month, [0.5, 0.5])
    assert second.turnover == pytest.approx([1 / 11])
    assert second.spread_cost == pytest.approx([0.909e-4], rel=1e-3)


@pytest.mark.parametrize(("cap", "expected"), [(np.nan, 2), (5, 2), (2.5, 1.25)])
def test_the_volatility_target_scales_and_the_cap_only_shrinks(cap, expected):
    first = trade(book(0.1, cap), stocks([1, 2]), [20, -20])
    assert first.target[0] == pytest.approx([expected, -expected])


def test_the_band_skips_small_trades_entries_too_and_a_relative_band_opens_them():
    month, weights = stocks([1, 2, 3]), [0.1, -0.096, -0.004]
    absolute, relative = book(band=0.005), book(relative_band=0.25)
    assert trade(absolute, month, weights).executed[0] == pytest.approx([0.1, -0.096, 0])
    assert trade(relative, month, weights).executed[0] == pytest.approx(weights)
    moved = [0.104, -0.11, -0.006]
    assert trade(absolute, month, moved).executed[0] == pytest.approx([0.1, -0.11, -0.006])
    assert trade(relative, month, moved).executed[0] == pytest.approx([0.1, -0.096, -0.006])


def test_a_stock_that_leaves_is_closed_whatever_the_band_at_its_closing_spread():
    books = book(band=0.05)
    trade(books, stocks([1, 2], [0, -0.9], closing_half_spread=0.02), [0.1, 0.1])
    books.hold(1, 0)
    second = trade(books, stocks([1]), [0.1])
    assert list(second.security_numbers) == [1, 2] and second.executed[0, 1] == 0
    assert second.turnover == pytest.approx([0.01 / 0.91])
    assert second.spread_cost == pytest.approx([0.02 * 0.01 / 0.91])


def test_a_month_without_a_target_closes_everything_whatever_the_band():
    books, month = book(band=0.05), stocks([1], -0.9)
    trade(books, month, [0.1])
    books.hold(1, 0)
    assert not trade(books, month, [0], CLOSED).executed.any()


@pytest.mark.parametrize(("weight", "gain"), [(0.1, -0.08), (-0.1, 0.06)])
def test_longs_and_shorts_earn_their_own_return_on_an_exit(weight, gain):
    books = book()
    trade(books, stocks([1], -0.8, short_return=-0.6), [weight])
    assert books.hold(1, 0) == pytest.approx([gain])


@pytest.mark.parametrize(("weight", "gain"), [(0.1, -0.015), (-0.1, 0)])
def test_a_late_payoff_falls_in_its_own_month_on_what_was_left(weight, gain):
    books = book()
    late = {"late_month_index": 3, "long_late_payoff": -0.3, "short_late_payoff": 0}
    trade(books, stocks([1], -0.5, **late), [weight])
    gains = [books.hold(1, 0)[0]]
    for month in (2, 3, 4):
        trade(books, stocks([]), [])
        gains.append(books.hold(month, 0)[0])
    assert gains == pytest.approx([-0.5 * weight, 0, gain, 0])


def test_a_ruined_book_starts_again_from_cash():
    books, month = book(), stocks([1, 2], [0, 0.5])
    trade(books, month, [3, -3])
    assert books.hold(1, 0) == pytest.approx([-1.5])
    assert trade(books, month, [1, -1]).turnover == pytest.approx([2])


@pytest.mark.parametrize("seed", range(5))
def test_books_equal_a_ledger_in_dollars(seed):
    random = generator("ledger", seed)
    levers = np.array([[0.1, 9, 0, 0], [0.2, 1, 0.02, 0], [0.15, 2, 0, 0.5]])
    books, rate = Books(Levers(*levers.T)), 0.003
    ledgers, last = [{"cash": 1.0} for _ in levers], {}
    for index in range(12):
        numbers = np.flatnonzero(random.random(30) < 0.8)
        signal, spread, impact, returns = random.normal(0, 1, (4, len(numbers)))
        month = stocks(numbers, returns / 10, abs(spread) / 100, impact=abs(impact) / 100)
        last |= dict(zip(numbers, zip(month.half_spread, month.impact, strict=True), strict=True))
        found = books.rebalance(month, np.tile(signal, (3, 1)), np.ones(3, bool))
        gains = books.hold(index + 1, rate)
        for row, (volatility, cap, band, share) in enumerate(levers):
            ledger = ledgers[row]
            value, paid = sum(ledger.values()), np.zeros(3)
            scale = min(volatility, cap / abs(signal).sum())
            wanted = dict(zip(numbers, value * scale * signal, strict=True))
            for stock in {*wanted, *ledger} - {"cash"}:
                order = wanted.get(stock, 0) - ledger.get(stock, 0)
                if stock not in wanted or abs(order) >= max(
                    band * value, share * abs(wanted[stock])
                ):
                    ledger[stock] = wanted.get(stock, 0)
                    ledger["cash"] -= order
                    size = abs(order) / value
                    paid += size, size * last[stock][0], size**1.5 * last[stock][1]
            for stock, earned in [*zip(numbers, month.long_return, strict=True), ("cash", rate)]:
                ledger[stock] = ledger.get(stock, 0) * (1 + earned)
            costs = found.turnover[row], found.spread_cost[row], found.impact_cost[row]
            assert costs == pytest.approx(paid)
            assert gains[row] == pytest.approx(sum(ledger.values()) / value - 1 - rate)
