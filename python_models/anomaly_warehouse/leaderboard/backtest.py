"""Daily backtests of every signal on a panel, one period at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.leaderboard import kernels
from anomaly_warehouse.leaderboard.calendar import Period
from anomaly_warehouse.leaderboard.kernels import COSTS, GROSS, TURNOVER
from anomaly_warehouse.leaderboard.panel import Panel
from anomaly_warehouse.leaderboard.pool import Record, Sums
from anomaly_warehouse.leaderboard.settings import DELAYS, View, gross_view, net_view
from anomaly_warehouse.leaderboard.signals import Signals
from anomaly_warehouse.leaderboard.window import LEAD_DAYS, Window, window_of

SIGNALS_AT_ONCE = 128


@dataclass(frozen=True)
class Backtest:
    """A signal at one close is traded `delay` closes later, and earns from the day after that.

    A trade's turnover and cost stand on the day that follows it.
    """

    panel: Panel
    signals: Signals
    is_ranked: bool = False
    delays: tuple[int, ...] = DELAYS

    def window(self, start: int, stop: int) -> Window:
        return window_of(self.panel, start, stop, self.signals.history_days)

    def days(self, period: Period, window: Window) -> Iterator[tuple[slice, Floats]]:
        """A batch of strategies at a time, with their days as `kernels.trade_signals` has them."""
        late = list(self._late_payoffs(period))
        for first in range(0, len(self.signals), SIGNALS_AT_ONCE):
            rules = self.signals.rules[first : first + SIGNALS_AT_ONCE]
            days = self._trade(window, rules)
            for day, payoff in late:
                days[:, GROSS, :, day] += self._trade(payoff, rules)[:, GROSS, :, 0]
            yield slice(2 * first, 2 * (first + len(rules))), days

    def record(self, period: Period, window: Window, daily_views: Sequence[View] = ()) -> Record:
        """The period's sums in every view, and its daily returns in the views asked for."""
        planes = {gross_view(delay): GROSS for delay in self.delays}
        if window.has_costs:
            for plane, name in enumerate(self.panel.half_spreads):
                planes |= {net_view(delay, name): COSTS + plane for delay in self.delays}
        n_strategies = 2 * len(self.signals)
        shape = (len(self.delays), COSTS + len(window.half_spreads), n_strategies)
        totals, squares = np.empty(shape), np.empty(shape)
        daily = {v: np.empty((window.n_days, n_strategies)) for v in daily_views if v in planes}
        for strategies, days in self.days(period, window):
            days[:, COSTS:] = days[:, GROSS, None] - days[:, COSTS:]
            totals[..., strategies] = days.sum(axis=-1)
            squares[..., strategies] = np.einsum("...t,...t->...", days, days)
            for view, returns in daily.items():
                returns[:, strategies] = days[self.delays.index(view.delay_days), planes[view]].T
        sums = {}
        for view, plane in planes.items():
            d = self.delays.index(view.delay_days)
            total = totals[d]
            sums[view] = Sums(total[plane], squares[d, plane], total[GROSS], total[TURNOVER])
        return Record(period, sums, daily)

    def netted(self, window: Window, delay: int, held: Floats, held_before: Floats) -> Floats:
        """Turnover and main cost, by day, of each mix of strategies traded as one book.

        Mixes are rows. The first day pays for the change from the mixes of the period before.
        """
        formed = LEAD_DAYS - delay - 1
        before = self._books(window, held_before, formed - 1, 1)
        books = self._books(window, held, formed, window.n_days)
        returns = window.returns[LEAD_DAYS - 1 :]
        half_spreads = window.half_spreads[0, LEAD_DAYS - 1 :]
        return np.array(
            [
                kernels.trade_book(np.concatenate(book), returns, half_spreads)[TURNOVER:]
                for book in zip(before, books, strict=True)
            ]
        )

    def _books(self, window: Window, mixes: Floats, first: int, n_days: int) -> Floats:
        books = np.zeros((len(mixes), n_days, len(window.assets)))
        amounts = mixes[:, 0::2] - mixes[:, 1::2]
        kernels.add_books(
            window.features, self.signals.rules, self.is_ranked, first, amounts, books
        )
        return books

    def _trade(self, window: Window, rules: kernels.Longs) -> Floats:
        spreads, delays = window.half_spreads, np.array(self.delays)
        days = np.empty((len(delays), COSTS + len(spreads), 2 * len(rules), window.n_days))
        kernels.trade_signals(
            window.features, rules, self.is_ranked, delays, window.returns, spreads, days
        )
        return days

    def _late_payoffs(self, period: Period) -> Iterator[tuple[int, Window]]:
        """Exits of earlier periods that became known in this one.

        Each is the day on which to book it, and the day it was borne with no other return.
        """
        for exit in self.panel.exits:
            if exit.held_day < period.start <= exit.known_day < period.stop and exit.payoff != 0:
                window = self.window(exit.held_day, exit.held_day + 1)
                returns = np.zeros_like(window.returns)
                returns[-1, window.assets == exit.asset] = exit.payoff
                yield exit.known_day - period.start, replace(window, returns=returns)
