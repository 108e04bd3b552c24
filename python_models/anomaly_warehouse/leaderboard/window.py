"""A stretch of a panel as dense arrays, holding only the assets that can be traded in it.

Positions depend on no more than the last few days' signals, so stretches are independent: memory
is bounded, threads share nothing, and later data cannot reach an earlier result.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.leaderboard.panel import Integers, Panel
from anomaly_warehouse.leaderboard.settings import DELAYS
from anomaly_warehouse.leaderboard.signals import VOLATILITY_DAYS

# The first day's trade starts from the book of the day before, formed a delay and a day earlier.
LEAD_DAYS = max(DELAYS) + 2
TRADED_WITHIN_DAYS = 5
MAX_GAP_DAYS = 21
MAX_CALENDAR_GAP = np.timedelta64(31, "D")


@dataclass(frozen=True)
class Window:
    """Days by assets. The stretch is the last `n_days` rows of every array.

    `prices` is the return index and `price_sums` its running sum; both reach back as far as any
    signal. The others start LEAD_DAYS before the stretch. `history` is the number of days for
    which an asset has had returns, or -1 if it cannot be held; its second plane is for signals
    scaled by volatility.
    """

    assets: Integers
    n_days: int
    prices: Floats
    price_sums: Floats
    history: Floats
    inverse_volatility: Floats
    returns: Floats
    half_spreads: Floats
    has_costs: bool

    @property
    def features(self) -> tuple[Floats, Floats, Floats, Floats]:
        return self.prices, self.price_sums, self.history, self.inverse_volatility


def window_of(panel: Panel, start: int, stop: int, history_days: int) -> Window:
    lead = start - LEAD_DAYS
    first = lead - max(history_days, VOLATILITY_DAYS) - MAX_GAP_DAYS - 2
    n_rows = stop - lead
    assets = panel.members(lead - TRADED_WITHIN_DAYS, stop)
    raw = panel.matrix(panel.returns, first, stop, assets)

    row = np.arange(len(raw), dtype=np.int32)[:, None]
    is_priced = ~np.isnan(raw)
    returns = np.where(is_priced, raw, 0.0)
    is_wiped_out = returns <= -1
    idle = row - np.maximum.accumulate(np.where(is_priced, row, np.int32(-len(raw))), axis=0)
    is_restart = (idle > MAX_GAP_DAYS) | is_wiped_out | follows_gap(panel, first, stop)[:, None]
    age = (row - np.maximum.accumulate(is_restart * row, axis=0))[-n_rows:]
    prices = np.cumprod(np.where(is_wiped_out, 1.0, 1 + returns), axis=0, dtype=np.float64)
    inverse_volatility = _inverse_volatility(returns[-n_rows - VOLATILITY_DAYS :])

    is_member = _carried(panel.matrix(panel.is_member, lead - TRADED_WITHIN_DAYS, stop, assets))
    can_hold = (is_member[-n_rows:] == 1) & (idle[-n_rows:] < TRADED_WITHIN_DAYS)
    returns = returns[-n_rows:].copy()
    for exit in panel.exits:
        if first <= exit.held_day < stop and exit.asset in assets:
            column = np.searchsorted(assets, exit.asset)
            can_hold[max(exit.known_day - lead, 0) :, column] = False
            if exit.held_day >= start and exit.known_day < stop:
                returns[exit.held_day - lead, column] = exit.payoff

    history = np.where([can_hold, can_hold & (inverse_volatility > 0)], age, -1.0)
    half_spreads, has_costs = _half_spreads(panel, lead, stop, assets, can_hold & (age > 0))
    return Window(
        assets,
        stop - start,
        prices,
        np.cumsum(prices, axis=0),
        history,
        inverse_volatility,
        returns,
        half_spreads,
        has_costs,
    )


def follows_gap(panel: Panel, start: int, stop: int) -> NDArray[np.bool_]:
    """True on the day after a hole in the calendar, such as a sealed period."""
    dates = panel.dates[np.arange(start - 1, stop).clip(min=0)]
    return np.diff(dates) > MAX_CALENDAR_GAP


def _inverse_volatility(returns: Floats) -> Floats:
    """For each row after the first VOLATILITY_DAYS. Zero where the price stood still."""
    days = VOLATILITY_DAYS
    total, squares = (np.cumsum(values, axis=0) for values in (returns, returns**2))
    total, squares = total[days:] - total[:-days], squares[days:] - squares[:-days]
    variance = (squares - total**2 / days) / (days - 1)
    return 1 / np.sqrt(np.where(variance > 1e-12, variance, np.inf))


def _carried(values: Floats) -> Floats:
    """Each column's last known value."""
    row = np.arange(len(values))[:, None]
    return np.take_along_axis(values, np.maximum.accumulate(~np.isnan(values) * row, axis=0), 0)


def _medians(values: Floats) -> Floats:
    """Each row's median, as a column. NaN for a row without values."""
    count = np.sum(~np.isnan(values), axis=1, keepdims=True)
    middle = np.hstack([(count - 1) // 2, count // 2])
    return np.take_along_axis(np.sort(values), middle, axis=1).mean(axis=1, keepdims=True)


def _half_spreads(
    panel: Panel, lead: int, stop: int, assets: Integers, can_hold: NDArray[np.bool_]
) -> tuple[Floats, bool]:
    """Cost models by days by assets, and whether every trade in the stretch has a spread.

    A missing one is the asset's last in about a month, or else the day's median.
    """
    planes = np.zeros((max(len(panel.half_spreads), 1), stop - lead, len(assets)))
    has_costs = bool(panel.half_spreads)
    for plane, values in zip(planes, panel.half_spreads.values(), strict=False):
        known = _carried(panel.matrix(values, lead - MAX_GAP_DAYS, stop, assets))[MAX_GAP_DAYS:]
        if np.isnan(known).any():
            known = np.where(np.isnan(known), _medians(np.where(can_hold, known, np.nan)), known)
        # The stretch pays for the trades from the close before it to its last close but one.
        has_costs &= not (np.isnan(known) & can_hold)[LEAD_DAYS - 1 : -1].any()
        plane[:] = np.nan_to_num(known)
    return planes, has_costs
