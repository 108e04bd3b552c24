"""Sharadar's traps on a few typed rows. Each ticker stands for one of them."""

from datetime import date

import duckdb
import pytest
from pytest import approx

from support.typed_rows import counted, csv, in_month, value

JAN, FEB, MAR, APR, MAY, JUN = ENDS = [
    *("2021-01-29", "2021-02-26", "2021-03-31", "2021-04-30", "2021-05-28", "2021-06-30")
]
SEP = "ticker,date,close,volume,closeadj,closeunadj,lastupdated"
SF1 = "ticker,dimension,calendardate,datekey,reportperiod,assets,equity,netinc,netincdis,capex,ncfdiv,ncfcommon,sharesbas,shareswa,sharefactor,dps,fxusd"  # noqa: E501
TICKERS = "table,permaticker,ticker,exchange,isdelisted,category,siccode,currency,lastupdated"
ACTIONS = "date,action,ticker,name,value,contraticker,contraname"
COMMON = "Domestic Common Stock"
TODAY = "2021-07-01"


def flat(ticker, days=ENDS):
    return [f"{ticker},{day},10,1000,10,10,{TODAY}" for day in days]


def listed(number, ticker, category=COMMON, table="SEP", delisted="N", currency="USD"):
    return f"{table},{number},{ticker},NYSE,{delisted},{category},6020,{currency},{TODAY}"


def action(day, name, ticker, amount="", other="N/A"):
    return f"{day},{name},{ticker},A NAME,{amount},N/A,{other}"


FILES = {
    "prices.csv": csv(
        SEP,
        *flat("FILER"),
        *flat("FILER", [FEB]),
        *flat("FILER", ["2021-03-01"]),
        "FILER,2021-03-02,0,0,0,0,2021-07-01",
        # A dividend of 1 in February. A split of 100 for 1 on 15 March.
        f"SPLIT,{JAN},0.10,500000,0.09,10,{TODAY}",
        f"SPLIT,{FEB},0.09,500000,0.09,9,{TODAY}",
        f"SPLIT,2021-03-01,0.09,500000,0.09,9,{TODAY}",
        f"SPLIT,2021-03-15,0.09,500000,0.09,0.09,{TODAY}",
        f"SPLIT,{MAR},0.09,500000,0.09,0.09,{TODAY}",
        *(row for name in ("NA", "MOVED", "WARRANT", "CLASSB", "FUND") for row in flat(name)),
        *(row for name in ("BUYER", "STRAY") for row in flat(name)),
        *flat("BUST", [JAN, FEB]),
        f"BUST,2021-03-10,4,1000,4,4,{TODAY}",
        *(row for name in ("SOLD", "MERGED", "NOVEL", "QUIET") for row in flat(name, [JAN, FEB])),
        *flat("LATE", [JAN, FEB, "2021-03-10"]),
    ),
    "tickers.csv": csv(
        TICKERS,
        *(listed(1, "FILER", table=table) for table in ("SF1", "SEP", "SF2")),
        listed(2, "SPLIT", f"{COMMON} Primary Class", table="stocks"),
        listed(3, "NA", currency="JPY"),
        listed(4, "MOVED"),
        listed(5, "WARRANT", f"{COMMON} Warrant"),
        listed(6, "CLASSB", f"{COMMON} Secondary Class"),
        listed(7, "FUND", "ETF", table="SFP"),
        listed(8, "BUYER"),
        *(
            listed(number, ticker, delisted="Y")
            for number, ticker in enumerate(["BUST", "SOLD", "MERGED", "NOVEL", "QUIET", "LATE"], 9)
        ),
    ),
    "actions.csv": csv(
        ACTIONS,
        action("2021-03-10", "delisted", "BUST", 4000),
        action("2021-03-12", "bankruptcyliquidation", "BUST", 4000),
        action("2021-03-01", "acquisitionby", "SOLD", 9000),
        action("2021-03-01", "acquisitionof", "BUYER", 9000),
        action("2021-03-01", "mergerto", "BUYER", 9000),
        action("2021-03-01", "mergerfrom", "MERGED", 9000),
        action("2021-03-02", "delisted", "MERGED", 9000),
        action("2021-03-01", "somethingnew", "NOVEL"),
        action("2021-03-01", "delisted", "NOVEL"),
        action("2021-05-03", "regulatorydelisting", "LATE"),
        action("2021-12-01", "acquisitionby", "FILER"),
        action("2021-03-05", "exchangefrom", "MOVED", other="NYSEMKT"),
        action("2021-03-05", "exchangeto", "MOVED", other="NASDAQ"),
        action("2021-05-05", "exchangefrom", "MOVED", other="NASDAQ"),
        action("2021-05-05", "exchangeto", "MOVED", other="NYSE"),
        action("2021-04-05", "sicchangefrom", "MOVED", "3711.0"),
        action("2021-04-05", "sicchangeto", "MOVED", "6020.0"),
    ),
    "statements.csv": csv(
        SF1,
        "FILER,ARY,2020-12-31,2021-02-26,2020-12-31,100e6,50e6,8e6,2e6,-7e6,-3e6,-4e6,2e6,2e6,1,,1",
        "FILER,ARY,2020-12-31,2021-05-10,2020-12-31,120e6,50e6,8e6,2e6,-7e6,-3e6,-4e6,2e6,2e6,1,,1",
        "FILER,MRY,2020-12-31,2020-12-31,2020-12-31,999e6,50e6,,,,,,,,,,1",
        "FILER,ART,2020-12-31,2021-01-05,2020-12-31,888e6,50e6,,,,,,,,,,1",
        "SPLIT,ARY,2020-12-31,2021-01-05,2020-09-30,,,6e6,0,,,,300e6,300e6,1,0.01,1",
        "SPLIT,ARQ,2020-12-31,2021-03-13,2020-12-31,,,6e6,0,,,,300e6,300e6,1,0.01,1",
        "SPLIT,ARQ,2020-12-31,2021-03-16,2020-12-31,,,6e6,0,,,,300e6,300e6,1,0.01,1",
        "NA,ARY,2020-12-31,2021-01-05,2020-12-31,11000e6,,,,,,,8e6,,0.25,,110",
        "NA,ARQ,2020-12-31,2021-01-05,2020-12-31,11000e6,,,,,,,,,,,",
    ),
    "caps.csv": csv("ticker,date,marketcap", f"FILER,{APR},25.0", f"FILER,{APR},25.0"),
    "index.csv": csv(
        "date,action,ticker,name,contraticker,contraname,note",
        "2020-12-31,historical,MOVED,A NAME,N/A,N/A,",
        "2021-03-22,removed,MOVED,A NAME,FILER,A NAME,",
        "2021-03-22,added,FILER,A NAME,MOVED,A NAME,",
    ),
}


@pytest.fixture(scope="module")
def built(load):
    return load("sharadar", FILES, "security_months", "annual_statements")


def test_statements_are_used_as_filed_from_the_next_trading_day(built):
    versions = built.rows("annual_statements", "available_on, total_assets", "company_id = '1'")
    assert versions == [(date(2021, 3, 1), 100), (date(2021, 5, 28), 120)]
    reasons = counted(built, "sharadar")
    assert reasons["restated dimension (MRQ, MRT or MRY)"] == 1
    assert reasons["dimension other than ARQ and ARY"] == 1


def test_the_direct_channel_calls_the_filing_date_date(built, load):
    direct = FILES | {"statements.csv": FILES["statements.csv"].replace("datekey", "date")}
    model = "stg_sharadar__fundamentals"
    assert load("sharadar", direct, model).rows(model) == built.rows(model)


def test_only_domestic_common_stock_is_in_the_universe_and_only_once(built):
    rows = built.rows("security_months", "ticker, is_in_universe", "month_end = '2021-06-30'")
    inside = [(ticker, True) for ticker in ("BUYER", "FILER", "MOVED", "NA")]
    assert rows == sorted([*inside, ("CLASSB", False), ("WARRANT", False)])


def test_every_row_left_out_is_counted(built):
    reasons = counted(built, "sharadar")
    assert reasons["not a stock in TICKERS"] == 6
    assert reasons["ticker missing from TICKERS"] == 6
    assert reasons["no positive price"] == 1
    assert reasons["repeated row"] == 2
    assert reasons["foreign currency without fxusd"] == 1
    given = len(FILES["prices.csv"].splitlines()) - 1
    assert len(built.rows("stg_sharadar__daily_prices")) == given - 6 - 6 - 1 - 1


def test_market_caps_are_in_millions_from_daily_or_from_filed_shares(built):
    assert in_month(built, 1, "2021-04-30", "market_cap") == 25
    assert in_month(built, 1, "2021-03-31", "market_cap") == approx(2 * 10)
    assert in_month(built, 3, "2021-03-31", "market_cap") == approx(8 * 0.25 * 10)


def test_a_later_split_inflates_no_earlier_market_cap(built):
    assert in_month(built, 2, "2021-01-31", "market_cap") == approx(3 * 10)


def test_returns_hold_dividends_and_screens_see_the_traded_price(built):
    row = "security_id = '2' and month_end = '2021-02-28'"
    found = built.rows("security_months", "total_return, price_return, traded_price", row)
    assert found == [approx((0, -0.1, 9))]
    assert in_month(built, 2, "2021-01-31", "dollar_volume") == approx(5000 * 10 / 1e6)


def test_share_counts_and_per_share_items_are_put_back_as_reported(built):
    columns = "filed_on, shares_outstanding, basic_eps, dividends_per_share, split_factor"
    rows = built.rows("stg_sharadar__fundamentals", columns, "company_id = '2'")
    # Filed before the first price, on the Saturday before the split, and the day after it.
    expected = [(3, 2, 1, 100), (3, 2, 1, 100), (300, 0.02, 0.01, 1)]
    assert [row[1:] for row in rows] == [approx(row) for row in expected]


def test_payments_are_positive_and_earnings_precede_discontinued_losses(built):
    columns = "capital_expenditure, common_dividends, equity_repurchased, equity_issued, earnings"
    rows = built.rows("stg_sharadar__fundamentals", columns, "filed_on = '2021-02-26'")
    assert rows == [(7, 3, 4, 0, 10)]


def test_foreign_amounts_become_dollars(built):
    assert value(built, "stg_sharadar__fundamentals", "total_assets", "company_id = '3'") == 100


def test_exchange_and_industry_are_those_of_the_day(built):
    rows = built.rows("security_months", "month_end, exchange, sic_code", "security_id = '4'")
    assert [row[1:] for row in rows] == [
        *[("AMEX", 3711)] * 2,
        ("NASDAQ", 3711),
        ("NASDAQ", 6020),
        *[("NYSE", 6020)] * 2,
    ]


def test_a_download_before_the_changes_gives_the_same_history_so_far(built, load):
    kept = [line for line in FILES["actions.csv"].splitlines()[1:] if line < "2021-04"]
    earlier = FILES | {
        "actions.csv": csv(ACTIONS, *kept),
        "tickers.csv": csv(TICKERS, f"SEP,4,MOVED,NASDAQ,N,{COMMON},3711,USD,{TODAY}"),
    }
    model, so_far = (
        "stg_sharadar__security_history",
        "ticker = 'MOVED' and valid_from < '2021-04-01'",
    )
    assert load("sharadar", earlier, model).rows(model, "*", so_far) == built.rows(
        model, "*", so_far
    )


def test_exits_need_evidence_and_never_read_an_action_value_as_a_payout(built):
    march, may = date(2021, 3, 31), date(2021, 5, 31)
    assert built.rows("security_exits", "security_id::int, month_end, exit_class, payoff") == [
        (9, march, "distressed", -0.3),
        (10, march, "non_distressed", 0),
        (11, march, "non_distressed", 0),
        (12, march, "ambiguous", 0),
        (14, may, "distressed", -0.3),
    ]
    assert in_month(built, 9, "2021-03-31", "total_return") == approx(0.4 * 0.7 - 1)
    reasons = counted(built, "sharadar")
    assert reasons["action without a rule in exit_classes, taken as no exit"] == 1
    assert reasons["delisted without a dated action, so without an exit payoff"] == 1


def test_index_events_become_a_pool(built):
    assert built.rows("stg_sharadar__pools") == [
        ("sp500", "1", date(2021, 3, 22), None),
        ("sp500", "4", date(2020, 12, 31), date(2021, 3, 21)),
    ]


def test_coverage_names_proxies_and_what_is_lacking(built):
    facts = {item: rest for _, item, *rest in built.rows("coverage__sharadar")}
    assert facts["gross_ppe"] == [True, "Proxy ppnenet: net of depreciation."]
    assert [facts[item][0] for item in ("employees", "exchange history")] == [False, True]
    assert built.rows("coverage__crsp") == built.rows("quality__crsp") == []


SMALL = {"sep.csv": csv(SEP, *flat("A")), "tickers.csv": csv(TICKERS, listed(1, "A"))}
OLD_SF1 = "ticker,dimension,datekey,reportperiod,lastupdated,price\nA,ARQ,2021-02-26,2020-12-31,"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"sep.csv": SMALL["sep.csv"]}, "sharadar/sep.csv: needs the TICKERS table"),
        ({"tickers.csv": SMALL["tickers.csv"]}, "needs the SEP table"),
        (
            SMALL | {"sep.csv": csv(SEP, f"OLDNAME,{JAN},10,1,10,10,2021-02-01")},
            "sep.csv .updated 2021-02-01. and .*tickers.csv .* different downloads.* OLDNAME",
        ),
        (
            SMALL | {"2020.csv": csv(SEP, "A,2020-12-31,20,1,20,20,2020-12-31")},
            "2020.csv .* different downloads, and both hold prices of A",
        ),
        (SMALL | {"sf1.csv": OLD_SF1 + "2021-03-01,20\n"}, "price A on 2021-02-26 at 20.0 and at"),
        (
            SMALL | {"more.csv": csv(SEP, f"A,{FEB},11,1000,10,10,{TODAY}")},
            "more.csv: the rows for ticker A, date 2021-02-26 disagree on close",
        ),
        (
            SMALL | {"tickers.csv": csv(TICKERS, listed(1, "A"), listed(2, "A"))},
            "ticker A disagree on security_id",
        ),
        (
            SMALL | {"tickers.csv": csv(TICKERS, listed(1, "A"), listed(1, "B"))},
            "security_id 1 disagree on ticker",
        ),
        (SMALL | {"daily.csv": csv("ticker,date,marketcap", f"A,{JAN},2.5e9")}, "rescaled"),
    ],
)
def test_files_that_would_mislead_stop_the_build(load, files, message):
    with pytest.raises(duckdb.Error, match=message):
        load("sharadar", files, "stg_sharadar__daily_prices").rows("stg_sharadar__daily_prices")


def test_an_older_table_that_does_no_harm_is_only_flagged(load):
    built = load("sharadar", SMALL | {"sf1.csv": OLD_SF1 + "2021-03-01,10\n"}, "quality__sharadar")
    assert counted(built, "sharadar") == {"last updated over a week before another table": 1}
