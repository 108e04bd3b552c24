"""The sizes of market, and their trading calendars."""

from dataclasses import dataclass

import numpy as np

from anomaly_warehouse.simulation.draws import Dates, Floats, Integers

# Every month has at least 19 trading days, so these zero-based days always exist.
DIVIDEND_DAY = 5
SPLIT_DAY = 10
FORECAST_DAY = 14
YEARS_BEFORE = 4


@dataclass(frozen=True)
class Size:
    securities: int
    first_year: int
    last_year: int


SIZES = {
    "tiny": Size(250, 1996, 2013),
    "demo": Size(1_270, 1995, 2020),
    "paper": Size(15_000, 2000, 2024),
}


class Timeline:
    """Trading days, months and fiscal years, each counted from zero."""

    def __init__(self, size: Size) -> None:
        self.months = np.arange(
            f"{size.first_year}-01", f"{size.last_year + 1}-01", dtype="datetime64[M]"
        )
        self.month_ends = last_day(self.months)
        days = np.arange(self.months[0], self.month_ends[-1] + 1, dtype="datetime64[D]")
        self.days = days[np.is_busday(days, holidays=_holidays(self.months[::12]))]
        self.month_of_day: Integers = np.searchsorted(self.month_ends, self.days)
        self.days_in_month: Integers = np.bincount(self.month_of_day)
        self.first_day: Integers = np.cumsum(self.days_in_month) - self.days_in_month
        self.last_day: Integers = self.first_day + self.days_in_month - 1
        self.fiscal_years = np.arange(size.first_year - YEARS_BEFORE, size.last_year + 3)
        self.tick: Floats = np.select(
            [self.days < np.datetime64("1997-06-24"), self.days < np.datetime64("2001-01-29")],
            [1 / 8, 1 / 16],
            0.01,
        )

    def monthly_sum(self, daily: Floats) -> Floats:
        return np.add.reduceat(daily, self.first_day)


def last_day(months: Dates) -> Dates:
    return (months + 1).astype("datetime64[D]") - 1


def _holidays(januaries: Dates) -> Dates:
    def day(month: int, number: int) -> Dates:
        return (januaries + month - 1).astype("datetime64[D]") + number - 1

    memorial = np.busday_offset(day(5, 25), 0, roll="forward", weekmask="Mon")
    labor = np.busday_offset(day(9, 1), 0, roll="forward", weekmask="Mon")
    thanksgiving = np.busday_offset(day(11, 22), 0, roll="forward", weekmask="Thu")
    return np.concatenate([day(1, 1), memorial, day(7, 4), labor, thanksgiving, day(12, 25)])
