"""Numbers and dates come back as they were meant, or not at all."""

import datetime as dt
import random

import pandas as pd
import pytest

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers.own import RETURNS
from support.saving import workbook

# The decimal mark, and what groups thousands.
LOCALES = [(".", ""), (".", ","), (".", "'"), (",", ""), (",", "."), (",", " "), (",", "\u202f")]


@pytest.fixture
def read_returns(read):
    def read_returns(cells, dates=None, name="b.csv"):
        dates = dates or [dt.date(2000, 1, 1) + dt.timedelta(n) for n in range(len(cells))]
        text = "date;a\n" + "".join(f"{d};{cell}\n" for d, cell in zip(dates, cells, strict=True))
        return read({f"strategies/{name}": text}, RETURNS, "date, value")

    return read_returns


@pytest.mark.parametrize(("mark", "group"), LOCALES)
def test_random_numbers_in_any_cell_format_keep_their_value(read_returns, mark, group):
    draw, cells, values = random.Random(mark + group), [], []
    for _ in range(300):
        digits = f"{draw.lognormvariate(3, 5):,.{draw.randint(0, 6)}f}"
        form = draw.choice(["{}", "+{}", "${}", "{}%", "{} %", " {} "])
        negative = draw.choice(["-{}", "\u2212{}", "({})", "-${}", "(${})", "-{}%", "({}%)"])
        form, sign = draw.choice([(form, 1), (negative, -1)])
        cells.append(form.format(digits.translate({44: group, 46: mark})))
        values.append(sign * float(digits.replace(",", "")) / (100 if "%" in form else 1))
    assert [value for _, value in read_returns(cells)] == pytest.approx(values, rel=1e-15)


@pytest.mark.parametrize("seed", range(60))
def test_a_spoilt_number_is_refused(read_returns, seed):
    draw = random.Random(seed)
    digits = f"{draw.uniform(1000, 99999):,.2f}"
    place = draw.randint(1, len(digits) - 1)
    cell = digits[:place] + draw.choice([*"-+x%(),.'$ _", "  "]) + digits[place:]
    with pytest.raises(InputError, match="line 3, column 'a'"):
        read_returns(["0.5", cell])


@pytest.mark.parametrize(("last", "first"), [("0,5", 1234), ("0.5", 1.234), ("5", None)])
def test_the_whole_file_decides_what_1_point_234_is(read_returns, last, first):
    cells = ["1.234"] * 200 + [last]
    if first is None:
        with pytest.raises(InputError, match=r"line 2, .*'1\.234' has .* unclear decimal mark"):
            read_returns(cells)
    else:
        assert read_returns(cells)[0][1] == first


def test_text_in_a_worksheet_never_changes_its_numbers(read):
    frame = pd.DataFrame({"date": ["2020-01-31", "2020-02-29"], "a": [1.234, "0,5"]})
    with pytest.raises(InputError, match="'0,5' has"):
        read({"strategies/b.xlsx": workbook(a=frame)}, RETURNS)


@pytest.mark.parametrize(
    "form", ["%Y%m", "%Y%m.0", "%Y-%m", "%Y/%m", "%Ym%-m", "%YM%m", "%b %Y", "%B %Y", "%m/%Y"]
)
def test_a_month_means_its_last_day(read_returns, form):
    months = list(pd.date_range("1899-01-31", periods=60, freq="25ME").date)
    rows = read_returns([1] * 60, [month.strftime(form) for month in months])
    assert [date for date, _ in rows] == months


@pytest.mark.parametrize("form", ["%d/%m/%Y", "%-m/%-d/%Y"])
@pytest.mark.parametrize("ending", ["csv", "parquet"])
def test_one_late_row_can_show_the_order_of_day_and_month(read, form, ending):
    dates = [*pd.date_range("1990-01-01", periods=300, freq="MS").date, dt.date(2020, 1, 13)]
    frame = pd.DataFrame({"date": [date.strftime(form) for date in dates], "a": 1})
    content = frame.to_csv() if ending == "csv" else frame.to_parquet()
    assert read({f"strategies/b.{ending}": content}, RETURNS, "date") == [(d,) for d in dates]


@pytest.mark.parametrize("seed", range(20))
def test_dates_that_a_spreadsheet_of_the_other_order_has_opened_are_refused(read, seed):
    """It swaps what fits its own order, and leaves the rest as text."""
    draw = random.Random(seed)
    start = dt.date(2020, 1, 1) + dt.timedelta(draw.randrange(365))
    form = draw.choice(["%d/%m/%Y", "%m/%d/%Y"])
    dates = pd.date_range(start, periods=draw.randint(32, 150)).repeat(draw.choice([1, 8]))
    cells = [d.strftime(form) if d.day > 12 else dt.date(d.year, d.day, d.month) for d in dates]
    frame = pd.DataFrame({"date": cells, "a": 0.01})
    files = {"b.csv": frame.to_csv()} if seed % 4 else {"b.xlsx": workbook(a=frame)}
    with pytest.raises(InputError, match="swaps the day and month"):
        read({f"strategies/{name}": content for name, content in files.items()}, RETURNS)


def test_first_days_of_months_that_became_days_of_january_are_refused(read):
    months = pd.date_range("2019-01-01", periods=30, freq="MS").strftime("%d/%m/%Y")
    frame = pd.DataFrame({"a": 0.01}, pd.to_datetime(months, format="%m/%d/%Y"))
    for name, content in {"b.csv": frame.to_csv(), "b.parquet": frame.to_parquet()}.items():
        with pytest.raises(InputError, match="has swapped days and months"):
            read({f"strategies/{name}": content}, RETURNS)
