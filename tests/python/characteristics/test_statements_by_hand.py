"""Timing and identity, on a few typed companies. Each ticker is one case."""

import io

import numpy as np
import pandas as pd
import pytest

from support.rerunning import path_to, rerun
from support.stand_ins import PRICE_FAMILIES

SECURITIES = """\
security_id,valid_from,company_id,sic_code,industry
RESTATED,1900-01-01,,,
STALE,1900-01-01,,,
GAP,1900-01-01,,,
WEEKS,1900-01-01,,,
STEADY,1900-01-01,,,
SPLIT,1900-01-01,,,
CLASSA,1900-01-01,FIRM,2010,
CLASSB,1900-01-01,FIRM,2010,
RIVAL,1900-01-01,,2011,
SWITCHER,1900-01-01,,3570,
SWITCHER,2010-01-01,,6020,
MAKER1,1900-01-01,,3510,
MAKER2,1900-01-01,,3590,
BANK1,1900-01-01,,6010,
BANK2,1900-01-01,,6030,
NAMED1,1900-01-01,,,Software
NAMED2,1900-01-01,,,Software
NAMED3,1900-01-01,,,Software
"""
FILINGS = """\
company_id,frequency,period_end,filed_on,total_assets,earnings
RESTATED,quarterly,2004-12-31,2005-02-10,100,1
RESTATED,quarterly,2005-03-31,2005-05-10,100,10
RESTATED,quarterly,2005-06-30,2005-08-10,100,20
RESTATED,quarterly,2005-03-31,2005-09-10,100,12
RESTATED,quarterly,2005-03-31,2005-11-10,400,12
STALE,annual,2004-12-31,2005-03-31,7,
GAP,annual,2002-12-31,,100,
GAP,annual,2004-12-31,,150,
GAP,annual,2003-12-31,2005-07-15,120,
WEEKS,annual,2003-12-27,2004-03-01,100,
WEEKS,annual,2005-01-01,2005-03-01,110,
WEEKS,annual,2005-06-30,2005-09-01,120,
"""
ANALYSTS = """\
security_id,date,fiscal_period_end,analyst_count,mean_forecast,forecast_sd
SPLIT,2005-04-14,2005-12-31,4,8.0,0.4
SPLIT,2005-05-02,2005-12-31,4,1.0,0.4
SPLIT,2005-05-19,2005-12-31,4,10.0,0.4
SPLIT,2005-06-09,2005-12-31,4,10.0,0.4
SPLIT,2005-07-14,2005-12-31,1,5.0,0.0
SPLIT,2005-08-18,2006-12-31,2,6.0,0.3
"""
SALES = {"FIRM": 30, "RIVAL": 10, "SWITCHER": 6, "MAKER1": 1, "MAKER2": 2, "BANK1": 10, "BANK2": 20}
SALES |= {"NAMED1": 1, "NAMED2": 2, "NAMED3": 6, "STEADY": 1}


def table(text):
    return pd.read_csv(io.StringIO(text))


@pytest.fixture(scope="module")
def value(tiny):
    securities = table(SECURITIES).assign(is_common_stock=True)
    years = pd.DataFrame(
        {
            "company_id": company,
            "frequency": "annual",
            "period_end": f"{year}-12-31",
            "total_assets": 1,
            "sales": sales,
            "stockholders_equity": 50,
            "basic_eps": 0.7 if year == 2009 else 0.1,
            "split_factor": 3,
        }
        for company, sales in SALES.items()
        for year in range(1999, 2010)
    )
    prices = f"""
        from {{original}} where false
        union all by name
        select
            security_id, cast(day as date) as date, 50 as close, 50 as adjusted_close,
            if(security_id = 'SPLIT' and day < '2005-06-20', 100, 50) as traded_price,
            if(security_id = 'CLASSA', 60, 40) as market_cap
        from unnest({sorted(set(securities["security_id"]))}) as stocks(security_id),
            range(date '2004-01-01', date '2011-01-01', interval 1 day) as days(day)
        where isodow(day) < 6
    """
    inputs = dict.fromkeys([*PRICE_FAMILIES, "input_exits"], "from {original} limit 0") | {
        "input_daily_prices": prices,
        "input_security_history": securities,
        "input_fundamentals": pd.concat([table(FILINGS), years]),
        "input_analysts": table(ANALYSTS),
    }
    with rerun(tiny, inputs, path_to(tiny, inputs, "characteristics")) as connection:
        rows = connection.sql("from temp.characteristics").df()
    rows = rows.set_index(["security_id", rows["month_end"].dt.strftime("%Y-%m")])
    return lambda ticker, name, month: rows.loc[(ticker, month), name]


CASES = {
    "a quarter is used once filed": ("RESTATED", "quarterly_return_on_assets", "2005-06", 0.1),
    "a restated old quarter does not displace a newer one": (
        "RESTATED", "quarterly_return_on_assets", "2005-10", 0.2),
    "a lag is taken in the version known then": (
        "RESTATED", "quarterly_return_on_assets", "2005-11", 20 / 400),
    "a quarter lasts nine months": ("RESTATED", "quarterly_return_on_assets", "2006-03", 0.05),
    "and not ten": ("RESTATED", "quarterly_return_on_assets", "2006-04", np.nan),
    "a filing on the month's last day waits": ("STALE", "total_assets", "2005-03", np.nan),
    "until the next month": ("STALE", "total_assets", "2005-04", 7),
    "a year lasts 18 months": ("STALE", "total_assets", "2006-06", 7),
    "and not 19": ("STALE", "total_assets", "2006-07", np.nan),
    "an undated year is not known after three months": ("GAP", "total_assets", "2005-03", np.nan),
    "but after four": ("GAP", "total_assets", "2005-04", 150),
    "a lag does not bridge a missing year": ("GAP", "asset_growth", "2005-06", np.nan),
    "a late filing closes the gap": ("GAP", "asset_growth", "2005-07", 0.25),
    "a year may have 53 weeks": ("WEEKS", "asset_growth", "2005-03", 0.1),
    "half a year is not a year": ("WEEKS", "asset_growth", "2005-09", np.nan),
    "the larger class has the company's ratio": ("CLASSA", "book_to_market", "2005-06", 0.5),
    "and so has the smaller": ("CLASSB", "book_to_market", "2005-06", 0.5),
    "two classes are one competitor": (
        "RIVAL", "industry_concentration", "2005-06", 0.75**2 + 0.25**2),
    "a manufacturer that will be a bank is a manufacturer": (
        "SWITCHER", "industry_adjusted_sales_to_assets", "2005-06", 6 - 3),
    "and then a bank": ("SWITCHER", "industry_adjusted_sales_to_assets", "2010-06", 6 - 12),
    "two firms are no industry": ("BANK1", "industry_adjusted_sales_to_assets", "2005-06", np.nan),
    "a name stands in for a code": ("NAMED3", "industry_adjusted_sales_to_assets", "2005-06", 3),
    "no industry, no adjustment": (
        "STEADY", "industry_adjusted_sales_to_assets", "2005-06", np.nan),
    "a constant regressor has no slope": ("STEADY", "earnings_persistence", "2010-06", np.nan),
    "the month's last consensus counts": ("SPLIT", "forecast_revision", "2005-05", 0.25),
    "a split is not a revision": ("SPLIT", "forecast_revision", "2005-07", np.nan),
    "nor is a new fiscal year": ("SPLIT", "forecast_revision", "2005-08", np.nan),
    "forecast and price are as traded": ("SPLIT", "forecast_earnings_to_price", "2005-05", 0.1),
    "and never from either side of a split": (
        "SPLIT", "forecast_earnings_to_price", "2005-06", np.nan),
    "one analyst has no dispersion": ("SPLIT", "forecast_dispersion", "2005-07", np.nan),
    "analysts leave": ("SPLIT", "analyst_count_change", "2005-07", -3),
    "a stock left out has no analysts": ("GAP", "analyst_count", "2005-04", 0),
    "a month left out says nothing": ("GAP", "analyst_count", "2005-09", np.nan),
}  # fmt: skip


@pytest.mark.parametrize("claim", CASES)
def test_by_hand(value, claim):
    *where, expected = CASES[claim]
    assert value(*where) == pytest.approx(expected, nan_ok=True)
