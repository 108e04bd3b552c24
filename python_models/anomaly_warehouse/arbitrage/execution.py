"""Trading towards target books month after month: cap, drift, no-trade band and costs.

Weights are shares of net asset value, with a row for each book and a column for each stock.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from anomaly_warehouse.arbitrage.windows import Integers
from anomaly_warehouse.inference import Floats


@dataclass(frozen=True)
class Levers:
    """One value for each book. A cap of NaN is none."""

    volatility_target: Floats
    gross_cap: Floats
    band: Floats
    relative_band: Floats


@dataclass(frozen=True)
class Stocks:
    """A month's rows of `arbitrage_stocks`, in the order of their numbers. NaN is null."""

    security_number: Integers
    half_spread: Floats
    impact: Floats
    closing_half_spread: Floats
    long_return: Floats
    short_return: Floats
    late_month_index: Floats
    long_late_payoff: Floats
    short_late_payoff: Floats

    @classmethod
    def none(cls) -> "Stocks":
        return cls(np.empty(0, np.int32), *np.empty((8, 0)))


@dataclass(frozen=True)
class Rebalance:
    """A month's books, over its stocks and then those that have left, and what trading cost."""

    security_numbers: Integers
    target: Floats
    drifted: Floats
    executed: Floats
    turnover: Floats
    spread_cost: Floats
    impact_cost: Floats


class Books:
    """Books that trade the same universe. Call `rebalance` and then `hold` for each month."""

    def __init__(self, levers: Levers) -> None:
        self._levers = levers
        self._n_books = len(levers.band)
        self._late_gains: dict[int, Floats] = defaultdict(lambda: np.zeros(self._n_books))
        self.clear()

    def clear(self) -> None:
        """Start again from cash, as after a month without data."""
        self._stocks = Stocks.none()
        self._weights = np.zeros((self._n_books, 0))

    def rebalance(self, stocks: Stocks, signals: Floats, is_open: NDArray[np.bool_]) -> Rebalance:
        """Trade towards `signals`, which have a volatility of one. Books not open go to cash."""
        levers, before = self._levers, self._stocks
        with np.errstate(divide="ignore"):
            capped = levers.gross_cap / np.abs(signals).sum(axis=1)
        target = signals * (np.fmin(levers.volatility_target, capped) * is_open)[:, None]

        stays = np.isin(before.security_number, stocks.security_number)
        places = np.searchsorted(stocks.security_number, before.security_number[stays])
        drifted = np.zeros_like(target)
        drifted[:, places] = self._weights[:, stays]
        closed = self._weights[:, ~stays]

        traded = np.abs(target - drifted)
        least = np.maximum(levers.band[:, None], levers.relative_band[:, None] * np.abs(target))
        is_traded = (traded >= least) | ~is_open[:, None]
        traded *= is_traded
        executed = np.where(is_traded, target, drifted)
        self._stocks, self._weights = stocks, executed

        traded = np.hstack([traded, np.abs(closed)])
        impact = np.concatenate([stocks.impact, before.impact[~stays]])
        spreads = np.concatenate([stocks.half_spread, before.closing_half_spread[~stays]])
        nothing = np.zeros_like(closed)
        return Rebalance(
            security_numbers=np.concatenate(
                [stocks.security_number, before.security_number[~stays]]
            ),
            target=np.hstack([target, nothing]),
            drifted=np.hstack([drifted, closed]),
            executed=np.hstack([executed, nothing]),
            turnover=traded.sum(axis=1),
            spread_cost=traded @ spreads,
            impact_cost=(traded * np.sqrt(traded)) @ impact
            if impact.any()
            else nothing.sum(axis=1),
        )

    def hold(self, month_index: int, risk_free: float) -> Floats:
        """Each book's return over cash in the month held, before costs. The weights drift."""
        stocks, weights = self._stocks, self._weights
        grown = weights * (1 + np.where(weights > 0, stocks.long_return, stocks.short_return))
        for stock in np.flatnonzero(np.isfinite(stocks.late_month_index)):
            payoffs = stocks.long_late_payoff[stock], stocks.short_late_payoff[stock]
            left = grown[:, stock]
            self._late_gains[int(stocks.late_month_index[stock])] += left * np.where(
                left > 0, *payoffs
            )
        gain = grown.sum(axis=1) - (1 + risk_free) * weights.sum(axis=1)
        gain += self._late_gains.pop(month_index, 0)
        value = 1 + risk_free + gain
        # A book that has lost everything has no positions left, and starts again.
        self._weights = grown / np.where(value > 0, value, np.inf)[:, None]
        return gain
