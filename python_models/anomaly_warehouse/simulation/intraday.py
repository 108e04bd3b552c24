"""A day's trades: the efficient price walks from open to close, and trades hit the bid or ask."""

import numpy as np

from anomaly_warehouse.simulation.draws import Floats, Integers, run_positions, running_sum

MOST_TRADES_DRAWN = 30
SEGMENTS = 3
# How far a sampled Brownian maximum falls short, in standard deviations of one step
# (Broadie, Glasserman and Kou, 1997).
SAMPLING_SHORTFALL = 0.5826
# How much further when each sample is kept with probability one half: Li_{1/2}(1/2) / sqrt(2 pi).
THINNING_SHORTFALL = 0.3216


def trade_range(
    rng: np.random.Generator, move: Floats, volatility: Floats, half_spread: Floats, n: Integers
) -> Floats:
    """Rows of open, high, low and close, as logs relative to the opening efficient price.

    `move` and `volatility` cover the trading session, in which `n` trades happen.
    """
    prices = np.empty((4, len(move)))
    is_thin = n <= MOST_TRADES_DRAWN
    for days, draw in ((is_thin, _every_trade), (~is_thin, _extremes)):
        prices[:, days] = draw(rng, move[days], volatility[days], half_spread[days], n[days])
    return prices


def _sides(rng: np.random.Generator, size: int) -> Floats:
    return np.where(rng.integers(0, 2, size, dtype=np.int8), 1.0, -1.0)


def _every_trade(
    rng: np.random.Generator, move: Floats, volatility: Floats, half_spread: Floats, n: Integers
) -> Floats:
    """Evenly spaced trades on a Brownian bridge. The last is at the close."""
    starts, day, place = run_positions(n)
    ends = starts + n - 1
    steps = rng.standard_normal(len(day)) * (volatility / np.sqrt(n))[day]
    walk = running_sum(steps, starts, day)
    trades = walk + (place + 1) * ((move - walk[ends]) / n)[day]
    trades += _sides(rng, len(day)) * half_spread[day]
    high, low = np.maximum.reduceat(trades, starts), np.minimum.reduceat(trades, starts)
    return np.array([trades[starts], high, low, trades[ends]])


def _extremes(
    rng: np.random.Generator, move: Floats, volatility: Floats, half_spread: Floats, n: Integers
) -> Floats:
    """The same for busy days, from the law of a bridge's maximum instead of each trade."""
    size = len(move)
    step = volatility / np.sqrt(n)
    first = move / n + step * np.sqrt(1 - 1 / n) * rng.standard_normal(size)
    variance = (volatility**2 - step**2) / SEGMENTS
    moves = rng.standard_normal((SEGMENTS, size)) * np.sqrt(variance)
    moves += (move - first - moves.sum(axis=0)) / SEGMENTS
    middles = first + moves.cumsum(axis=0) - moves / 2
    up, down = np.sqrt(moves**2 + 2 * variance * rng.standard_exponential((2, SEGMENTS, size))) / 2
    # With a wide spread the high is the highest buy, among half the trades; with none, the highest
    # of all. The hyperbola joins those two limits.
    thinning = THINNING_SHORTFALL * step
    beyond = np.hypot(half_spread, thinning) - thinning - SAMPLING_SHORTFALL * step
    opening = first + _sides(rng, size) * half_spread
    close = move + _sides(rng, size) * half_spread
    high = np.maximum((middles + up).max(axis=0) + beyond, np.maximum(opening, close))
    low = np.minimum((middles - down).min(axis=0) - beyond, np.minimum(opening, close))
    return np.array([opening, high, low, close])
