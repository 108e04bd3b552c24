"""The panel's conventions, on a few typed stocks. Each ticker is one case."""

import numpy as np
import pandas as pd
import pytest

DAYS = pd.bdate_range("2020-01-01", "2020-07-15")
SECURITIES = """\
ticker,company_id,security_type,delisted_on,delisting_reason,delisting_return
FALLS,,common,2020-03-16,distressed,-0.5
LATE,,common,2020-05-10,distressed,
BOUGHT,,common,2020-04-01,non_distressed,
LINGERS,,common,2020-03-20,distressed,
FUND,,other,,,
THIN,,other,,,
BUSY,,other,,,
NOVOLUME,,other,,,
NOOPEN,,other,,,
SPLITS,,other,,,
LIMIT,,other,,,
BUSYLIMIT,,other,,,
CLASSA,FIRM,common,,,
CLASSB,FIRM,common,,,
"""
FUNDAMENTALS = """\
ticker,frequency,period_end,filed_on,total_assets
FLAT,quarterly,2019-12-31,2020-01-30,1
FLAT,quarterly,2019-12-31,2020-01-31,2
FLAT,quarterly,2020-01-31,,3
FLAT,quarterly,2020-02-29,2020-02-03,4
"""


def prices(ticker, changes=(), *, last="2020-12-31", skip=None, **columns):
    close = pd.Series(100.0, DAYS)
    for day, price in changes:
        close[day:] = price
    rows = pd.DataFrame({"ticker": ticker, "close": close, "market_cap": 50.0} | columns)[:last]
    return rows.drop(rows[slice(*skip)].index) if skip else rows


def two_days(ticker, yesterday, today):
    high, low, close = zip(yesterday, today, strict=True)
    return pd.DataFrame({"ticker": ticker, "high": high, "low": low, "close": close}, DAYS[:2])


def climbing(ticker, **columns):
    """In logs, the mid-range gains 0.03 a day: -0.01 to the close, 0.05 overnight, -0.01 more."""
    middle = pd.Series(100 * np.exp(0.03 * np.arange(len(DAYS))), DAYS)
    offsets = {"open": 0.01, "high": 0.02, "low": -0.02, "close": -0.01}
    return prices(ticker, **{name: middle * np.exp(x) for name, x in offsets.items()} | columns)


def limit_up(ticker, volume):
    """From February it opens at the last close and rises all day, so no estimate is positive."""
    rises = pd.Series(np.where(DAYS.month > 1, 1.03, 1), DAYS)
    close = 100 * rises.cumprod()
    low = close / rises.clip(lower=1.0002)
    return prices(ticker, open=low, low=low, high=close, close=close, volume=volume)


def write_data(data):
    quotes = {"bid": 99.9, "ask": 100.1}
    splitting = prices("SPLITS", [("2020-03-02", 50)], volume=100)
    rows = pd.concat([
        prices("FLAT", **quotes),
        prices("FALLS", [("2020-03-02", 40)], last="2020-03-13"),
        prices("LATE", [("2020-03-02", 80)], last="2020-03-13"),
        prices("BOUGHT", last="2020-03-31"),
        prices("LINGERS", last="2020-04-02"),
        prices("VANISHES", last="2020-02-28"),
        prices("GAP", [("2020-04-01", 150)], skip=("2020-03-01", "2020-03-31")),
        prices("FIFTH", skip=("2020-03-26", "2020-03-31")),
        prices("SIXTH", skip=("2020-03-25", "2020-03-31")),
        prices("FUND"),
        prices("CLASSA", market_cap=60.0),
        prices("CLASSB", market_cap=40.0),
        prices("BOUNCES", high=101.0, low=99.0, traded_price=100.0),
        prices("NARROW", high=100.001, low=99.999, traded_price=2.0),
        prices("UNKNOWN", high=100.001, low=99.999),
        prices("QUOTED", bid=pd.Series(99.5, DAYS[:23]), ask=pd.Series(100.5, DAYS[:23])),
        climbing("THIN", volume=100),
        climbing("BUSY", volume=1e6),
        climbing("NOVOLUME"),
        climbing("NOOPEN", volume=100, open=np.nan),
        limit_up("LIMIT", 100),
        limit_up("BUSYLIMIT", 1e6),
        splitting.assign(high=1.0002 * splitting.close, low=0.9995 * splitting.close),
        two_days("CS1", (101, 99, 100), (101, 99, 100)),
        two_days("CS2", (102, 98, 100), (103, 99, 100)),
        two_days("CS3", (102, 98, 101), (105, 103, 104)),
        two_days("CS4", (101, 99, 100), (100, 100, 100)),
    ])  # fmt: skip
    (data / "stocks" / "prices").mkdir(parents=True)
    rows.to_csv(data / "stocks" / "prices" / "all.csv", index_label="date")
    (data / "stocks" / "securities.csv").write_text(SECURITIES)
    (data / "stocks" / "fundamentals.csv").write_text(FUNDAMENTALS)


@pytest.fixture(scope="module")
def panel(build_once):
    return build_once("panel", write_data, select="+formations")


def by_month(panel, ticker, column, table="marts.security_months"):
    rows = panel.sql(
        f"select month(month_end), {column} from {table} where security_id = '{ticker}'"
    )
    return dict(rows.astype(object).where(rows.notna(), None).to_numpy())


def test_the_delisting_return_compounds_with_the_months_own(panel):
    assert by_month(panel, "FALLS", "total_return") == {1: None, 2: 0, 3: pytest.approx(-0.8)}
    assert by_month(panel, "FALLS", "is_in_universe") == {1: True, 2: True, 3: False}


def test_late_evidence_books_the_payoff_in_its_own_month(panel):
    assert by_month(panel, "LATE", "total_return") == pytest.approx(
        {1: None, 2: 0, 3: -0.2, 5: -0.3}
    )
    assert by_month(panel, "LATE", "late_payoff", "formations") == {1: None, 2: -0.3}


def test_a_stock_is_held_into_the_month_of_its_evidence(panel):
    assert by_month(panel, "BOUGHT", "is_in_universe") == {1: True, 2: True, 3: True, 4: False}
    assert by_month(panel, "BOUGHT", "total_return")[4] == 0


def test_prices_after_the_evidence_delay_the_payoff_but_not_the_exit(panel):
    assert by_month(panel, "LINGERS", "total_return") == {1: None, 2: 0, 3: 0, 4: -0.3}
    assert by_month(panel, "LINGERS", "late_payoff", "formations") == {1: None, 2: -0.3}


def test_a_last_price_without_evidence_is_no_exit(panel):
    assert by_month(panel, "VANISHES", "next_return", "formations") == {1: 0, 2: 0}


def test_a_return_across_a_month_without_prices_is_null(panel):
    assert by_month(panel, "GAP", "total_return") == {1: None, 2: 0, 4: None, 5: 0, 6: 0}
    assert (
        panel.sql("select max(total_return) from security_days where security_id = 'GAP'").iat[0, 0]
        == 0
    )


def test_the_universe_needs_a_common_stock_priced_in_the_last_five_days(panel):
    march = [by_month(panel, ticker, "is_in_universe")[3] for ticker in ("FIFTH", "SIXTH", "FUND")]
    assert march == [True, False, False]


def test_an_unfinished_last_month_is_left_out_and_earns_nothing(panel):
    assert by_month(panel, "FLAT", "next_return", "formations") == dict.fromkeys(range(1, 6), 0) | {
        6: None
    }


def test_share_classes_add_up_to_the_company(panel):
    assert by_month(panel, "CLASSB", "company_market_cap")[2] == 100
    assert by_month(panel, "CLASSB", "market_cap")[2] == 40


def test_a_filing_is_usable_the_next_trading_day_or_after_four_months(panel):
    rows = panel.sql(
        "select available_on from filings where frequency = 'quarterly' order by total_assets"
    )
    assert list(rows.available_on.astype(str)) == [
        "2020-01-31",
        "2020-02-03",
        "2020-05-31",
        "2020-06-29",
    ]


def test_corwin_schultz_gives_the_worked_values(panel):
    rows = panel.sql(
        "select corwin_schultz from security_days where security_id like 'CS_' "
        "order by date, security_id"
    )
    expected = [np.nan] * 4 + [0.02, 0.015777, -0.012576, 0.02]
    np.testing.assert_allclose(rows.corwin_schultz, expected, atol=1e-6)


@pytest.mark.parametrize(
    ("ticker", "half_spread", "is_imputed"),
    [
        ("FLAT", 0.001, False),
        ("BOUNCES", 0.01, False),
        ("NARROW", 0.01 / 2 / 2, False),  # one tick on $2
        ("UNKNOWN", 0.00005, False),  # 1 bp
        ("THIN", np.sqrt(8 * (0.01 * 0.05 + 0.01 * 0.04) / 4) / 2, False),  # EDGE
        ("NOVOLUME", np.sqrt(8 * (0.01 * 0.05 + 0.01 * 0.04) / 4) / 2, False),
        ("NOOPEN", np.sqrt(8 * 0.01 * 0.04 / 2) / 2, False),
        ("QUOTED", 0.005, True),  # its last known
        ("CLASSA", (0.001 + 0.0025) / 2, True),  # the median of the first four
        ("LIMIT", (0.001 + 0.0025) / 2, True),  # its thin peers', not its last known
        ("BUSYLIMIT", 0.00005, False),
    ],
)
def test_the_main_spread_is_a_quote_an_estimate_or_a_fill(panel, ticker, half_spread, is_imputed):
    assert by_month(panel, ticker, "half_spread")[5] == pytest.approx(half_spread)
    assert by_month(panel, ticker, "is_spread_imputed")[5] == is_imputed


def test_edge_applies_only_to_thin_stocks_in_the_main_model(panel):
    spreads = panel.sql("select * from marts.security_spreads where month(month_end) = 5")
    spreads = spreads.set_index(["security_id", "cost_model"]).half_spread
    assert spreads["BUSY", "main"] == spreads["BUSY", "corwin_schultz"]
    assert spreads["THIN", "corwin_schultz"] == pytest.approx(spreads["BUSY", "main"])
    assert spreads["THIN", "main"] > 2 * spreads["BUSY", "main"]


def test_an_unadjusted_split_is_not_taken_for_a_bounce(panel):
    assert by_month(panel, "SPLITS", "half_spread")[5] < 0.0005
