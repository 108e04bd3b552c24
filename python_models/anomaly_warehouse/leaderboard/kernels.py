"""The compiled loops. Each keeps a day's weights in cache and never stores a book's history.

`fastmath` lets sums be vectorised, and assumes that nothing is NaN: a Window has none.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.leaderboard.signals import CROSSOVER, PAST_RETURN, SCALED_RETURN

Features = tuple[Floats, Floats, Floats, Floats]
Longs = NDArray[np.int64]

GROSS, TURNOVER, COSTS = range(3)
# Signals closer than this differ by rounding alone.
TIE = 1e-11
# This many signals go through the days together, sharing each day's data while it is in cache.
TILE = 16

compiled = njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
inlined = njit(fastmath=True, error_model="numpy", inline="always")


@compiled
def _form(features: Features, rule: Longs, day: int, is_ranked: bool, weights: Floats) -> None:
    """A signal's weights at a day's close: less their mean, and $1 gross."""
    prices, sums, history, inverse_volatility = features
    family, days, second, needed = rule[0], rule[1], rule[2], rule[3]
    row = day + len(prices) - len(inverse_volatility)
    ages = history[1 if family == SCALED_RETURN else 0, day]
    n = len(weights)
    if family == CROSSOVER:
        for i in range(n):
            fast, slow = sums[row, i] - sums[row - second, i], sums[row, i] - sums[row - days, i]
            weights[i] = fast * days / max(slow * second, 1e-300) - 1
    elif family == PAST_RETURN:
        for i in range(n):
            weights[i] = prices[row - second, i] / prices[row - second - days, i] - 1
    else:
        for i in range(n):
            change = prices[row - second, i] / prices[row - second - days, i] - 1
            weights[i] = change * inverse_volatility[day, i]
    if is_ranked:
        _rank(weights, ages, needed)
    total = count = size = 0.0
    for i in range(n):
        value = weights[i]
        total += value if ages[i] >= needed else 0.0
        count += 1.0 if ages[i] >= needed else 0.0
    mean = total / max(count, 1.0)
    for i in range(n):
        value = weights[i] - mean
        weights[i] = value if ages[i] >= needed else 0.0
        size += abs(weights[i])
    scale = 1 / size if size > TIE * count else 0.0
    for i in range(n):
        weights[i] *= scale


@compiled
def _rank(values: Floats, ages: Floats, needed: int) -> None:
    """Replace the values of old enough assets by their ranks, ties averaged."""
    for i in range(len(values)):
        if ages[i] < needed:
            values[i] = 1e300
    order = np.argsort(values)
    start = 0
    while start < len(order):
        stop = start + 1
        while stop < len(order) and values[order[stop]] - values[order[start]] <= TIE:
            stop += 1
        for position in range(start, stop):
            values[order[position]] = (start + stop) / 2
        start = stop


@inlined
def _trade(
    target: Floats, held: Floats, gain: float, returns: Floats, half_spreads: Floats, day: int
) -> tuple[float, float, float, float]:
    """Turnover and cost of a rebalance at a day's close, then the same for the opposite book.

    The book was `held` over that day and made `gain`. One that lost everything starts afresh.
    """
    along = 1 / (1 + gain) if gain > -1 else 0.0
    against = 1 / (1 - gain) if gain < 1 else 0.0
    turnover = cost = opposite_turnover = opposite_cost = 0.0
    for i in range(len(target)):
        grown = held[i] * (1 + returns[day, i])
        traded, opposite = abs(target[i] - grown * along), abs(target[i] - grown * against)
        turnover += traded
        cost += traded * half_spreads[day, i]
        opposite_turnover += opposite
        opposite_cost += opposite * half_spreads[day, i]
    return turnover, cost, opposite_turnover, opposite_cost


@inlined
def _gain(weights: Floats, returns: Floats, day: int) -> float:
    gain = 0.0
    for i in range(len(weights)):
        gain += weights[i] * returns[day, i]
    return gain


@compiled
def trade_signals(
    features: Features,
    rules: Longs,
    is_ranked: bool,
    delays: Longs,
    returns: Floats,
    half_spreads: Floats,
    out: Floats,
) -> None:
    """Fill `out`: delays by (GROSS, TURNOVER, each of COSTS) by strategies by the last days."""
    n_rows, n_assets = returns.shape
    first = n_rows - out.shape[3]
    books, gains = np.zeros((2, TILE, n_assets)), np.zeros((TILE, len(delays)))
    for tile in range(0, len(rules), TILE):
        for formed in range(first - 2 - delays[-1], n_rows - 1 - delays[0]):
            for s in range(tile, min(tile + TILE, len(rules))):
                slot, side = s - tile, formed % 2
                target, held = books[side, slot], books[1 - side, slot]
                _form(features, rules[s], formed, is_ranked, target)
                for d in range(len(delays)):
                    day = formed + delays[d] + 1
                    if day >= n_rows:
                        break
                    before, gain = gains[slot, d], _gain(target, returns, day)
                    gains[slot, d], at = gain, day - first
                    if at < 0:
                        continue
                    out[d, GROSS, 2 * s, at], out[d, GROSS, 2 * s + 1, at] = gain, -gain
                    for m in range(len(half_spreads)):
                        trade = _trade(target, held, before, returns, half_spreads[m], day - 1)
                        out[d, TURNOVER, 2 * s, at] = trade[0]
                        out[d, COSTS + m, 2 * s, at] = trade[1]
                        out[d, TURNOVER, 2 * s + 1, at] = trade[2]
                        out[d, COSTS + m, 2 * s + 1, at] = trade[3]


@compiled
def add_books(
    features: Features, rules: Longs, is_ranked: bool, first: int, amounts: Floats, books: Floats
) -> None:
    """Add amounts (books by signals) of the signals formed from day `first` on to `books`."""
    n_books, n_days, n_assets = books.shape
    weights = np.zeros(n_assets)
    for day in range(n_days):
        for s in range(len(rules)):
            is_formed = False
            for b in range(n_books):
                amount = amounts[b, s]
                if amount != 0:
                    if not is_formed:
                        _form(features, rules[s], first + day, is_ranked, weights)
                        is_formed = True
                    for i in range(n_assets):
                        books[b, day, i] += amount * weights[i]


@compiled
def trade_book(book: Floats, returns: Floats, half_spreads: Floats) -> Floats:
    """Gross return, turnover and cost of holding `book[t]` over each row t but the first."""
    out = np.zeros((3, len(book) - 1))
    for day in range(len(book) - 1):
        gain = _gain(book[day], returns, day)
        trade = _trade(book[day + 1], book[day], gain, returns, half_spreads, day)
        out[GROSS, day] = _gain(book[day + 1], returns, day + 1)
        out[TURNOVER, day], out[COSTS, day] = trade[0], trade[1]
    return out
