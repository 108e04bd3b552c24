from datetime import date

import duckdb
import pandas as pd
import pytest
from pytest import approx

from support.saving import workbook

PRICES = "stg_stocks__daily_prices"
# A two-for-one split on the 3rd. The dividend factor of the first day is 0.98.
SPLIT = """ticker,date,high,low,close,adj_close,volume
A,2020-01-02,110,90,100,49,1000000
A,2020-01-03,52,50,51,51,3000000
"""


def test_every_export_gives_its_ticker_and_total_return_index(stage):
    files = {
        "yahoo.csv": "Date,Open,High,Low,Close,Adj Close,Volume\n2020-01-02,1,1,1,9,1,5\n",
        "BRK.B (1).csv": "Date,Close,Dividends,Stock Splits\n2020-01-02 00:00:00-05:00,2,0,0\n",
        "one.csv": "Price,Close,Close,Low\nTicker,C,D,C\nDate,,,\n2020-01-02,3,4,1\n",
        "two.csv": "Ticker,E,E,F\nPrice,Close,Adj Close,Close\nDate,,,\n2020-01-02,9,5,6\n",
        "g_us_d.csv": "Date,Open,High,Low,Close,Volume\n2020-01-02,1,1,1,7,5\n",
        "bulk/h.us.txt": "<TICKER>,<PER>,<DATE>,<TIME>,<CLOSE>,<OPENINT>\nH.US,D,20200102,0,8,0\n",
        "i.csv": "date,close,adjClose,divCash,splitFactor\n2020-01-02T00:00:00.000Z,20,9,0,1\n",
    }
    staged = stage({f"stocks/prices/{name}": text for name, text in files.items()})
    assert dict(staged.rows(PRICES, "security_id, adjusted_close", "date = '2020-01-02'")) == {
        "YAHOO": 1, "BRK.B": 2, "C": 3, "D": 4, "E": 5, "F": 6, "G": 7, "H": 8, "I": 9,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("basis", "expected"),
    [
        ("unknown", (49, 53.9, None, 1 / 0.49, 100, False)),
        ("as_traded", (49, 53.9, 100, 1 / 0.49, 100, False)),
        ("as_traded_with_adjusted_volume", (49, 53.9, 100, 1, 49, False)),
        ("split_adjusted", (100, 110, None, 1, 100, True)),
    ],
)
def test_the_price_basis_decides_what_close_and_volume_mean(stage, basis, expected):
    staged = stage({"stocks/p.csv": SPLIT}, price_basis=basis)
    columns = "close, high, traded_price, volume, dollar_volume, is_close_ex_dividend"
    assert staged.rows(PRICES, columns, "day(date) = 2") == [approx(expected)]


def test_stated_splits_put_as_traded_prices_on_the_first_days_basis(stage):
    text = "date,close,volume,splitFactor\n20200102,100,1e6,1\n20200103,51,4e6,2\n20200106,18,0,3\n"
    rows = stage({"stocks/A.csv": text}).rows(PRICES, "adjusted_close, close, traded_price, volume")
    assert rows == [(100, 100, 100, 1), (102, 102, 51, 2), (108, 108, 18, 0)]


def test_dirt_is_left_out_and_counted_and_a_jump_is_listed(stage):
    text = """ticker,date,high,low,close,adj_close
A,2020-01-02,1,2,10,10
A,2020-01-03,,,10,10
A,2020-01-03,,,10,10
A,2020-01-06,,,null,null
A,2020-01-07,,,0,0
A,2020-01-08,,,10,
A,2020-01-09,,,40,40
^GSPC,2020-01-02,,,10,10
"""
    staged = stage({"stocks/p.csv": text})
    assert staged.rows(PRICES, "day(date), high") == [(2, None), (3, None), (9, None)]
    assert dict(staged.rows("quality__stocks", "reason, n_rows", "action = 'left_out'")) == {
        "repeated row": 1,
        "no price": 1,
        "price of zero or less": 1,
        "no adjusted close": 1,
        "index, currency or futures symbol": 1,
    }
    assert staged.rows("quality__stocks", "security_id, date, detail", "date is not null") == [
        ("A", date(2020, 1, 9), "+300.0% from the previous price")
    ]


def test_conflicting_prices_name_both_files_and_the_key(stage):
    staged = stage({"stocks/a.csv": SPLIT, "stocks/b.csv": SPLIT.replace(",49,", ",48,")})
    with pytest.raises(duckdb.Error, match=r"a.csv.* A, date 2020-01-02 .*adj_close.*b.csv"):
        staged.rows(PRICES)


def test_a_conflict_inside_a_yfinance_download_is_not_merged_away(stage):
    text = "Price,Close\nTicker,A\nDate,\n2020-01-02,1\n2020-01-02,2\n"
    with pytest.raises(duckdb.Error, match="disagree on close"):
        stage({"stocks/a.csv": text}).rows(PRICES)


def test_coverage_says_what_sparse_undescribed_prices_lack(stage):
    staged = stage({"stocks/a.csv": "date,close\n2020-01-03,1\n2020-01-10,2\n"})
    available = dict(staged.rows("coverage__stocks", "item, is_available"))
    assert available["prices"]
    assert not any(available[item] for item in ("daily prices", "price basis", "delistings"))


def test_renamed_and_reused_tickers_find_their_security(stage):
    prices = "ticker,date,close\nOLD,2020-01-02,1\nNEW,2020-02-03,2\nOLD,2020-03-02,3\nX,20200102,4"
    securities = """\
ticker,security_id,valid_from,exchange,security_type,delisted_on,delisting_reason
OLD,1,,nyse,Common Stock,,
NEW,1,2020-02-01,NMS,,2020-02-10,Bankruptcy
OLD,2,2020-03-01,,ETF,2020-04-01,who knows
"""
    staged = stage({"stocks/p.csv": prices, "stocks/s.csv": securities})
    assert staged.rows(PRICES, "security_id, close") == [("1", 1), ("1", 2), ("2", 3), ("X", 4)]
    columns = "security_id, year(valid_from), ticker, exchange, is_common_stock"
    assert staged.rows("stg_stocks__security_history", columns) == [
        ("1", 1900, "OLD", "NYSE", True),
        ("1", 2020, "NEW", "NASDAQ", True),
        ("2", 2020, "OLD", None, False),
        ("X", 1900, "X", None, True),
    ]
    exits = staged.rows("stg_stocks__exits", "security_id, exit_class")
    assert exits == [("1", "distressed"), ("2", "ambiguous")]


TWO_CURRENCIES = {
    "stocks/p.csv": "ticker,date,close,market_cap\nE,20200102,10,7\nE,20200106,10,7\n"
    "E,20200107,10,7\nE,20200401,10,7\nU,20200102,10,7\n",
    "stocks/s.csv": "ticker,currency\nE,eur\n",
}
RATES = {"stocks/fx.csv": "currency,date,usd_per_unit\nEUR,20200103,2\nEUR,20200107,3\n"}


def test_prices_take_the_last_recent_rate_and_never_a_later_one(stage):
    staged = stage(TWO_CURRENCIES | RATES)
    assert staged.rows(PRICES, "security_id, day(date), adjusted_close, market_cap") == [
        ("E", 6, 20, 14),
        ("E", 7, 30, 21),
        ("U", 2, 10, 7),
    ]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "E is in EUR, which has no exchange rates"),
        (RATES | {"stocks/q.csv": "ticker,date,close,market_cap\nV,20200102,1,3e9"}, "in millions"),
        ({"stocks/fx.csv": "currency,date,usd_per_unit\nEUR,20200103,110"}, "not the reverse"),
        ({"stocks/t.csv": "ticker,delisting_return\nU,-30\n"}, "Write -30% as -0.3"),
        ({"stocks/t.csv": "ticker,currency\nE,JPY\n"}, "disagree on currency"),
    ],
)
def test_wrong_units_and_descriptions_stop_the_build(stage, files, cause):
    with pytest.raises(duckdb.Error, match=cause):
        stage(TWO_CURRENCIES | files).rows("stg_stocks__security_history")


def test_analysts_and_pools_reach_the_security(stage):
    files = {
        "stocks/s.csv": "ticker,security_id\nA,7\n",
        "stocks/a.csv": "ticker,date,fiscal_period_end,mean_forecast\n"
        "A,20200102,20211231,5\nA,20200102,20201231,4\n",
        "stocks/o.csv": "pool,ticker,valid_from,valid_to\nbig,A,20200102,\n",
    }
    staged = stage(files)
    assert staged.rows("stg_stocks__analysts", "security_id, mean_forecast") == [("7", 4)]
    assert staged.rows("stg_stocks__pools") == [("big", "7", date(2020, 1, 2), None)]


def test_a_workbook_names_its_one_table_and_sheets_name_several(stage):
    prices, notes = pd.DataFrame({"date": [20200102], "close": 1}), pd.DataFrame({"Source": ["x"]})
    books = {"A.xlsx": workbook(data=prices, notes=notes), "all.xlsx": workbook(B=prices, C=prices)}
    staged = stage({f"stocks/{name}": content for name, content in books.items()})
    assert staged.rows(PRICES, "security_id") == [("A",), ("B",), ("C",)]


def test_the_words_that_programs_write_for_nothing_describe_nothing(stage):
    text = '"ticker","company_id","security_type","currency"\n"NA",NA,NA,NA\n"B",NA,NULL,#N/A\n'
    staged = stage({"stocks/s.csv": text, "stocks/B - Copy.csv": "date,close\n20200102,1\n"})
    assert staged.rows("raw_stocks__securities", "ticker, company_id, security_type, currency") == [
        ("B", None, None, None),
        ("NA", None, None, None),
    ]
    assert staged.rows(PRICES, "security_id") == [("B",)]


def test_a_manufacturer_that_becomes_a_bank_was_a_manufacturer_before(stage):
    files = {
        "stocks/A.csv": "date,close\n20050131,1\n20100331,1\n",
        "stocks/s.csv": "ticker,valid_from,sic\nA,,3711\nA,2010-01-01,6020\n",
    }
    rows = stage(files).rows("security_months", "year(month_end), sic_code")
    assert rows == [(2005, 3711), (2010, 6020)]


def test_prices_that_stop_early_are_flagged_unless_an_exit_explains_it(stage):
    files = {
        "stocks/p.csv": "ticker,date,close\nA,20200102,1\nB,20200102,1\nC,20200601,1\n",
        "stocks/s.csv": "ticker,delisted_on,delisting_return\nB,20200103,-30%\n",
    }
    staged = stage(files)
    assert staged.rows("quality__stocks", "security_id", "reason like '%stop early%'") == [("A",)]
    assert staged.rows("stg_stocks__exits", "delisting_return") == [(-0.3,)]
