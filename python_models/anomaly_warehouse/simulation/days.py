"""Daily prices for some securities: paths that add up to the months already drawn."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from anomaly_warehouse.simulation.draws import (
    Array,
    Flags,
    Floats,
    Integers,
    fat_tailed_variance,
    persistent_normal,
    run_positions,
    running_sum,
)
from anomaly_warehouse.simulation.intraday import trade_range
from anomaly_warehouse.simulation.market import Market
from anomaly_warehouse.simulation.timeline import DIVIDEND_DAY, SPLIT_DAY

OVERNIGHT_VARIANCE_SHARE = 0.2


@dataclass(frozen=True)
class Grid:
    """Every whole month of each security's life (spells), and every day of those (rows)."""

    security: Integers  # by spell, the position among the securities given
    company: Integers  # by spell
    month: Integers  # by spell
    starts: Integers  # by spell, its first row
    spell: Integers  # by row
    place: Integers  # by row, the day within its month
    day: Integers  # by row

    def of(self, by_month_and_company: Array) -> Array:
        """By spell."""
        return by_month_and_company[self.month, self.company]

    def shares_of_month(self, weights: Floats) -> Floats:
        return weights / np.add.reduceat(weights, self.starts)[self.spell]


def draw_days(market: Market, securities: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """One row a security and trading day, in that order, as traded.

    `security` is the label in `securities`. Dividing prices by `split_factor`, and multiplying
    share counts, puts them on the last day's basis. `volume` is in shares, `shares` in millions.
    """
    timeline, months = market.timeline, market.months
    grid = _grid(market, securities)
    spell, security = grid.spell, grid.security[grid.spell]
    first_day, last_day = (
        securities[end].to_numpy()[security] for end in ("first_day", "last_day")
    )
    is_listed = (grid.day >= first_day) & (grid.day <= last_day)

    returns, variance = _efficient_returns(market, grid, rng)
    payout = np.where(grid.place == DIVIDEND_DAY, grid.of(months.dividend_yield)[spell], 0)
    earlier_splits = months.splits[np.maximum(grid.month - 1, 0), grid.company][spell]
    splits = np.where(grid.place >= SPLIT_DAY, grid.of(months.splits)[spell], earlier_splits)
    path = running_sum(returns + np.log1p(-payout), grid.starts, spell)
    price = grid.of(months.opening_price)[spell] * np.exp(path) / splits

    class_shares = grid.of(months.shares) * securities["class_share"].to_numpy()[grid.security]
    cap = class_shares * grid.of(months.opening_price)
    tick = timeline.tick[grid.day]
    half_spread = np.maximum(_half_spreads(market, grid, cap, rng)[spell], tick / 2 / price)
    activity = rng.lognormal(0, 0.35, len(spell)) * (0.6 + np.abs(returns) / np.sqrt(variance) / 2)
    n_trades = rng.poisson(_trades_a_day(market, grid, cap)[spell] * activity)
    has_event = (payout > 0) | (grid.place == SPLIT_DAY) | (grid.place == 0)
    is_traded = (n_trades > 0) | has_event | (grid.day == first_day) | (grid.day == last_day)
    shares = np.maximum(np.round(class_shares[spell] * splits, 3), 0.001)
    turnover = _turnover(market, grid, rng)[spell] * grid.shares_of_month(activity * is_traded)

    table = _trades(rng, price, returns, variance, half_spread, np.maximum(n_trades, 1), tick)
    _carry_prices_forward(table, is_traded, half_spread)
    table |= {
        "security": securities.index.to_numpy()[security],
        "month": grid.month[spell],
        "date": timeline.days.astype("datetime64[s]")[grid.day],
        "volume": np.ceil(turnover * shares * 1e6),
        "shares": shares,
        "dividend": np.round(price * payout / (1 - payout), 4),
        "half_spread": half_spread,
    }
    table = {name: column[is_listed] for name, column in table.items()}
    table |= _adjustments(table, splits[is_listed], security[is_listed])
    return pd.DataFrame(table, copy=False)


def _grid(market: Market, securities: pd.DataFrame) -> Grid:
    timeline = market.timeline
    first = timeline.month_of_day[securities["first_day"].to_numpy()]
    last = timeline.month_of_day[securities["last_day"].to_numpy()]
    _, security, age = run_positions(last - first + 1)
    month = first[security] + age
    starts, spell, place = run_positions(timeline.days_in_month[month])
    company = securities["company"].to_numpy()[security]
    day = timeline.first_day[month][spell] + place
    return Grid(security, company, month, starts, spell, place, day)


def _efficient_returns(
    market: Market, grid: Grid, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Daily log returns, conditional on their monthly sum, and each day's variance."""
    factors, spell = market.factors, grid.spell
    weights = grid.shares_of_month(fat_tailed_variance(rng, len(spell), 5))
    variance = grid.of(market.months.own_variance)[spell] * weights
    returns = np.sqrt(variance) * rng.standard_normal(len(spell))
    returns += factors.industries[grid.day, market.companies.industry[grid.company][spell]]
    variance += factors.industry_variance[grid.day]
    for style, loadings in enumerate(grid.of(market.months.loadings).T):
        loading = loadings[spell]
        returns += loading * factors.styles[:, style][grid.day]
        variance += loading**2 * factors.style_variances[:, style][grid.day]
    shortfall = grid.of(market.months.log_return) - np.add.reduceat(returns, grid.starts)
    return returns + weights * shortfall[spell], variance


def _persistent(market: Market, grid: Grid, rng: np.random.Generator, persistence: float) -> Floats:
    shape = (len(market.timeline.months), int(grid.security[-1]) + 1)
    return persistent_normal(rng, shape, persistence)[grid.month, grid.security]


def _half_spreads(market: Market, grid: Grid, cap: Floats, rng: np.random.Generator) -> Floats:
    """By spell: 2 bp at $100 billion, 20 bp at $500 million and 100 bp at $10 million."""
    stress = market.factors.market_volatility[market.timeline.first_day] / 0.14
    typical = 0.002 * (cap / 500) ** -0.42 * stress[grid.month] ** 0.4
    return np.clip(typical * np.exp(0.25 * _persistent(market, grid, rng, 0.95)), 0.00005, 0.04)


def _trades_a_day(market: Market, grid: Grid, cap: Floats) -> Floats:
    """By spell: at $500 million, 80 up to 2000 and 1,200 from 2008, as orders came to be split."""
    year = 1970 + market.timeline.months[grid.month].astype(float) / 12
    return 80 * 15 ** np.interp(year, [2000, 2008], [0, 1]) * (cap / 500) ** 0.85


def _turnover(market: Market, grid: Grid, rng: np.random.Generator) -> Floats:
    """By spell, the share of the stock that changes hands."""
    lasting, passing = _persistent(market, grid, rng, 0.98), _persistent(market, grid, rng, 0.3)
    return 0.09 * np.exp(0.6 * lasting + 0.3 * passing)


def _trades(
    rng: np.random.Generator,
    price: Floats,
    returns: Floats,
    variance: Floats,
    half_spread: Floats,
    n_trades: Integers,
    tick: Floats,
) -> dict[str, Array]:
    """Trades and closing quotes on the tick grid. Rounding leaves the mean spread unchanged."""
    session = 1 - OVERNIGHT_VARIANCE_SHARE
    volatility = np.sqrt(session * variance)
    noise = np.sqrt(OVERNIGHT_VARIANCE_SHARE) * volatility * rng.standard_normal(len(price))
    move = session * returns + noise
    logs = trade_range(rng, move, volatility, half_spread, n_trades) - move
    in_ticks = price / tick
    ticks = np.maximum(np.rint(in_ticks * np.exp([*logs, -half_spread, half_spread])), 1)
    ticks[5] = np.maximum(ticks[5], ticks[4] + 1)
    names = ("open", "high", "low", "close", "bid", "ask")
    return dict(zip(names, ticks / np.rint(1 / tick), strict=True))


def _carry_prices_forward(table: dict[str, Array], is_traded: Flags, half_spread: Floats) -> None:
    """A day without trades repeats the last close, with the quotes centred on it."""
    latest = np.maximum.accumulate(np.arange(len(is_traded)) * is_traded)
    stale = table["close"][latest[~is_traded]]
    reach = np.round(stale * np.minimum(half_spread[~is_traded], 0.5), 4)
    for name in ("open", "high", "low", "close"):
        table[name][~is_traded] = stale
    table["bid"][~is_traded] = np.round(stale - reach, 4)
    table["ask"][~is_traded] = np.round(stale + reach, 4)


def _adjustments(table: dict[str, Array], splits: Floats, security: Integers) -> dict[str, Array]:
    """Returns, and the split and dividend adjustments that a download on the last day has."""
    lengths = np.bincount(security)
    ends = np.cumsum(lengths) - 1
    starts = ends - lengths + 1
    split_factor = splits[ends][security] / splits
    close = table["close"] / split_factor
    price_return = close / np.roll(close, 1) - 1
    price_return[starts] = np.nan
    reinvested = 1 + table["dividend"] / table["close"]
    units = running_sum(np.log(reinvested), starts, security)
    return {
        "split_factor": split_factor,
        "price_return": price_return,
        "total_return": (1 + price_return) * reinvested - 1,
        "adjusted_close": close * np.exp(units - units[ends][security]),
    }
