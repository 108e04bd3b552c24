"""A studentised circular block bootstrap of means, and Hansen's (2005) test built on it.

Percentile intervals from five blocks are far too narrow. Dividing each draw by its own standard
error widens them as Student's t does. Values are periods by series, and a draw is a row of
counts, so that every series is resampled in one matrix product.
"""

import numpy as np

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.seeding import generator

SERIES_AT_ONCE = 128
ROUNDING = 1e-12


class BlockBootstrap:
    def __init__(self, n_periods: int, *, block_length: int, n_draws: int) -> None:
        if not 1 <= block_length <= n_periods / 2:
            raise ValueError("need at least two blocks")
        self.n_periods, self.block_length = n_periods, block_length
        self.n_blocks = -(-n_periods // block_length)
        draws = generator("block bootstrap", n_periods, block_length)
        counts = draws.multinomial(self.n_blocks, np.full(n_periods, 1 / n_periods), n_draws)
        self._shares = counts.T / self.n_blocks

    def half_widths(self, values: Floats, *, level: float) -> Floats:
        """Each series' interval is its mean plus or minus this. NaN where it is unbounded."""
        position = int(np.ceil(level * (self._shares.shape[1] + 1) - 1e-9)) - 1
        widths = []
        for part in self._parts(values):
            error, means, squares = self._resample(part)
            # A draw's |t| rises with this share, which is cheaper to rank.
            shares = np.square(means, out=means)
            shares /= np.maximum(squares, np.finfo(float).tiny, out=squares)
            shares.partition(position, axis=1)
            share = np.where(shares[:, position] < 1 - ROUNDING, shares[:, position], np.nan)
            widths.append(error * np.sqrt((self.n_blocks - 1) * share / (1 - share)))
        return np.concatenate(widths)

    def p_value(self, values: Floats) -> float:
        """Two-sided, for one series having a mean of zero. NaN if it is constant."""
        (error,), means, squares = self._resample(values[:, None])
        if not error > 0:
            return np.nan
        return share_at_least(
            _ratio(np.abs(means), self._errors(means, squares)), abs(values.mean()) / error
        )

    def superiority_p_value(self, returns: Floats) -> float:
        """Hansen's consistent p-value for no series having a positive mean."""
        hopeless = -np.sqrt(2 * np.log(np.log(self.n_periods)))
        best, best_drawn = 0.0, np.zeros(self._shares.shape[1])
        for part in self._parts(returns[:, np.ptp(returns, axis=0) > 0]):
            error, means, squares = self._resample(part)
            errors, mean = self._errors(means, squares), part.mean(axis=0)
            t_stats = _ratio(mean, error)
            drawn = _ratio(means + np.where(t_stats < hopeless, mean, 0)[:, None], errors)
            best = max(best, t_stats.max())
            best_drawn = np.maximum(best_drawn, drawn.max(axis=0))
        return share_at_least(best_drawn, best)

    def all_positive_p_value(self, values: Floats) -> float:
        """Patton and Timmermann's (2010) p-value. A low one says that every mean is positive."""
        error, means, squares = self._resample(values)
        drawn = _ratio(means, self._errors(means, squares)).min(axis=0)
        return share_at_least(drawn, _ratio(values.mean(axis=0), error).min())

    def _resample(self, values: Floats) -> tuple[Floats, Floats, Floats]:
        """The means' errors; then, series by draws, centred blocks' mean and mean square."""
        centred = np.where(np.ptp(values, axis=0) == 0, 0.0, values - values.mean(axis=0))
        length = self.block_length
        blocks = sum(np.roll(centred, -lag, axis=0) for lag in range(length)) / length
        squares = np.square(blocks).T
        error = np.sqrt(squares.mean(axis=1) * length / (self.n_periods - length))
        return error, np.transpose(blocks) @ self._shares, squares @ self._shares

    def _errors(self, means: Floats, squares: Floats) -> Floats:
        return np.sqrt(np.maximum(squares * (1 - ROUNDING) - means**2, 0) / (self.n_blocks - 1))

    @staticmethod
    def _parts(values: Floats) -> list[Floats]:
        starts = range(0, values.shape[1], SERIES_AT_ONCE)
        return [values[:, start : start + SERIES_AT_ONCE] for start in starts]


def superior_predictive_ability(returns: Floats, *, n_draws: int = 999) -> float:
    """The p-value for no column of periods-by-strategies returns beating cash."""
    block_length = usual_block_length(len(returns))
    bootstrap = BlockBootstrap(len(returns), block_length=block_length, n_draws=n_draws)
    return bootstrap.superiority_p_value(returns)


def usual_block_length(n_periods: int) -> int:
    return max(round(n_periods ** (1 / 3) / 2), 1)


def share_at_least(drawn: Floats, observed: float) -> float:
    """A Monte Carlo p-value. The observed statistic counts as one of the draws."""
    return float((1 + np.sum(drawn >= observed)) / (1 + drawn.size))


def _ratio(means: Floats, errors: Floats) -> Floats:
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(means == 0, 0.0, means / errors)
