"""The study's settings, and the ways of looking at one pool."""

from dataclasses import dataclass
from typing import NamedTuple

DAYS_A_YEAR = 252
DELAYS = (0, 1, 2)


@dataclass(frozen=True)
class Settings:
    """The row of the leaderboard_settings model, which holds the defaults."""

    in_sample_months: int
    out_of_sample_months: int
    delay_days: int
    weighting: str
    top_ks: list[int]
    narrow_width: int
    wide_width: int
    ridge: float
    n_draws: int

    @property
    def in_sample_periods(self) -> int:
        return self.in_sample_months // self.out_of_sample_months


class View(NamedTuple):
    """The returns on which strategies are ranked and graded."""

    basis: str
    cost_model: str
    delay_days: int


def gross_view(delay_days: int) -> View:
    return View("gross", "main", delay_days)


def net_view(delay_days: int, cost_model: str = "main") -> View:
    return View("net", cost_model, delay_days)
