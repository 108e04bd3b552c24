"""A few rows through the compiled models, with answers worked out by hand."""

import duckdb
import pytest

from support.rerunning import rerun


def rows(columns, *values):
    return f"from (values {', '.join(values)}) as given ({columns})"


def signals(*values):
    return f"""select 'noise_signal' as signal, identifier_kind, identifier,
        known_on::date as known_on, value::double as value
        {rows("identifier_kind, identifier, known_on, value", *values)}"""


HISTORY = "select security_id, ticker, valid_from::date as valid_from " + rows(
    "security_id, ticker, valid_from",
    "('old', 'AB', '1900-01-01')",
    "('new', 'AB', '1900-01-01')",
    "('renamed', 'FB', '1900-01-01')",
    "('renamed', 'META', '2000-03-15')",
    "('heir', 'FB', '2000-03-20')",
    "('class_a', 'TWIN', '1900-01-01')",
    "('class_b', 'TWIN', '1900-01-01')",
    "('dotted', 'BRK.B', '1900-01-01')",
)
MONTHS = """
    select distinct security_id, month_end,
        if(security_id = 'old' and month(month_end) = 3, month_end - 21, month_end) as price_date,
        price_date = month_end as is_in_universe
    from temp.main.input_security_history, market_months
    where year(month_end) = 2000
        and not (security_id = 'old' and month(month_end) > 3)
        and not (security_id = 'new' and month(month_end) < 3)
"""
OWNERS = [
    ("AB", "2000-02-29", "old"),
    ("AB", "2000-03-05", "unmatched ticker: several securities bore it"),
    ("AB", "2000-03-25", "new"),
    ("ab", "2000-04-30", "new"),
    ("FB", "2000-03-14", "renamed"),
    ("FB", "2000-03-16", "unmatched ticker: no priced security bore it"),
    ("FB", "2000-03-20", "heir"),
    ("META", "2000-02-29", "unmatched ticker: no priced security bore it"),
    ("META", "2000-03-15", "renamed"),
    ("META", "2031-01-31", "unmatched ticker: dated outside the months of prices"),
    ("TWIN", "2000-01-31", "unmatched ticker: several securities bore it"),
    ("brk-b", "2000-01-31", "dotted"),
]


def test_a_ticker_means_the_security_that_bore_it_on_the_day(tiny):
    given = [f"('ticker', '{ticker}', '{day}', 1)" for ticker, day, _ in OWNERS]
    given += ["('security_id', 'old', '1990-01-01', 1)", "('security_id', 'AB', '2000-01-31', 1)"]
    inputs = {
        "input_security_history": HISTORY,
        "security_months": MONTHS,
        "input_own_signals": signals(*given),
    }
    with rerun(tiny, inputs, ["signal_matches"]) as connection:
        found = connection.sql("""select identifier, known_on::text,
            coalesce(security_id, why_unmatched) from signal_matches""").fetchall()
    by_id = [("old", "1990-01-01", "old"), ("AB", "2000-01-31", "unmatched security_id")]
    assert sorted(found) == sorted(OWNERS + by_id)


def values_of(tiny, *given):
    inputs = {
        "input_own_signals": signals(*given),
        "own_signals": "select * replace (3 as stale_after_months) from {original}",
    }
    with rerun(tiny, inputs, ["signal_matches", "signal_values", "signal_ranks"]) as connection:
        query = "select month(month_end), value from temp.main.signal_ranks order by month_end"
        return connection.sql(query).fetchall()


def test_the_latest_value_serves_for_three_month_ends(tiny):
    assert values_of(
        tiny,
        "('ticker', 'ZAAAA', '1996-01-10', 1)",
        "('security_id', 'ZAAAA', '1996-01-31', 2)",
        "('ticker', 'zaaaa', '1996-01-31', 2)",
        "('ticker', 'ZAAAA', '1996-03-01', 3)",
        "('ticker', 'ZAAAA', '1996-08-31', 4)",
    ) == [(1, 2), (2, 2), (3, 3), (4, 3), (5, 3), (8, 4), (9, 4), (10, 4)]


def test_two_names_for_one_stock_may_not_disagree(tiny):
    with pytest.raises(duckdb.Error, match="ZAAAA on 1996-01-31, with different values of noise"):
        values_of(
            tiny, "('ticker', 'ZAAAA', '1996-01-31', 1)", "('ticker', 'zaaaa', '1996-01-31', 2)"
        )


@pytest.mark.parametrize(
    ("first", "last", "closed", "whole"),
    [
        ("2021-03-01", "2021-04-30", None, [3, 4]),
        ("2021-03-02", "2021-04-29", None, []),
        # The first and last days fall on a weekend.
        ("2021-05-03", "2021-07-30", None, [5, 6, 7]),
        # New Year's Day is kept on Monday the 2nd.
        ("2017-01-03", "2017-01-31", None, [1]),
        ("2017-01-04", "2017-01-31", None, []),
        # Memorial Day, and a week of national holidays.
        ("2021-05-03", "2021-06-30", ("2021-05-31", "2021-05-31"), [5, 6]),
        ("2023-09-01", "2023-10-31", ("2023-09-29", "2023-10-06"), [9, 10]),
        ("2021-03-01", "2021-05-31", ("2021-04-05", "2021-04-20"), [3, 5]),
        ("2021-03-01", "2021-05-31", ("2021-04-01", "2021-04-30"), [3, 5]),
    ],
)
def test_only_whole_months_of_days_are_returns(tiny, first, last, closed, whole):
    days = f"""select 'mine' as name, day::date as date, 'daily' as frequency, 0.01::double as value
        from generate_series(date '{first}', date '{last}', interval 1 day) as days (day)
        where isodow(day) < 6"""
    days += " and day not between '{}' and '{}'".format(*closed) if closed else ""
    with rerun(tiny, {"input_own_returns": days}, ["backtest_months"]) as connection:
        query = "select month(month_end) from backtest_months where is_whole order by 1"
        assert [month for (month,) in connection.sql(query).fetchall()] == whole
