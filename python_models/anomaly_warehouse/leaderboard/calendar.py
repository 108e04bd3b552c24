"""Periods: the stretches, six months by default, of which epochs are made."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Dates = NDArray[np.datetime64]

MIN_DAYS_A_MONTH = 10
NEW_YEAR_HOLIDAYS = np.timedelta64(7, "D")


class Period(NamedTuple):
    """`number` counts periods from January 1970; `start` and `stop` are rows of the dates."""

    number: int
    start: int
    stop: int


def period_numbers(dates: Dates, months: int) -> NDArray[np.int64]:
    return dates.astype("datetime64[M]").astype(np.int64) // months


def first_day(number: int, months: int) -> np.datetime64:
    return np.datetime64(int(number) * months, "M").astype("datetime64[D]")


def last_day(number: int, months: int) -> np.datetime64:
    return first_day(number + 1, months) - 1


def complete_periods(dates: Dates, months: int, *, is_daily: bool = True) -> list[Period]:
    """The periods with returns in every month. Daily ones must also reach both of their ends."""
    month = period_numbers(dates, 1)
    seen = set(month.tolist())
    numbers, starts, counts = np.unique(month // months, return_index=True, return_counts=True)
    periods = []
    for number, start, count in zip(numbers.tolist(), starts, counts, strict=True):
        first, after = number * months, (number + 1) * months
        last_weekday = np.busday_offset(last_day(number, months), 0, roll="backward")
        is_covered = not is_daily or (
            count >= MIN_DAYS_A_MONTH * months
            and (first - 1 in seen or dates[start] < first_day(number, months) + NEW_YEAR_HOLIDAYS)
            and (after in seen or dates[start + count - 1] >= last_weekday)
        )
        if is_covered and seen.issuperset(range(first, after)):
            periods.append(Period(number, int(start), int(start + count)))
    return periods
