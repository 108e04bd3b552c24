from datetime import date

import duckdb
import pytest

FUNDAMENTALS = "stg_stocks__fundamentals"
QUARTERS = """ticker,frequency,period_end,filed_on,at,sales
A,quarterly,2020-03-31,2020-05-01,100,1
A,quarterly,2020-06-30,2020-08-01,200,2
A,quarterly,2020-09-30,2020-11-01,300,4
A,quarterly,2021-01-02,2021-02-01,400,8
"""


def years(stage, text):
    columns = "filed_on, total_assets, sales"
    return stage({"stocks/f.csv": text}).rows(FUNDAMENTALS, columns, "frequency = 'annual'")


def test_four_quarters_make_a_year_and_a_restatement_only_a_later_version(stage):
    restated = QUARTERS + "A,quarterly,2020-03-31,2021-05-01,100,17\n"
    assert years(stage, restated) == [(date(2021, 2, 1), 400, 15), (date(2021, 5, 1), 400, 31)]


def test_numbered_quarters_of_12_and_16_weeks_make_the_fiscal_year(stage):
    text = """ticker,frequency,period_end,sales
A,Q1,2019-11-24,1
A,Q2,2020-02-16,2
A,Q3,2020-05-10,4
A,Q4,2020-08-30,8
A,Q1,2020-11-22,16
"""
    assert years(stage, text) == [(None, None, 15)]


def test_a_missing_quarter_makes_no_year_and_a_missing_flow_no_sum(stage):
    assert years(stage, QUARTERS.replace("2020-06-30", "2019-06-30")) == []
    assert years(stage, QUARTERS.replace("200,2", "200,")) == [(date(2021, 2, 1), 400, None)]


def test_a_later_annual_report_does_not_erase_the_year_that_was_known_before_it(stage):
    later = QUARTERS + "A,annual,2021-01-02,2021-03-01,401,16\n"
    assert years(stage, later) == [(date(2021, 2, 1), 400, 15), (date(2021, 3, 1), 401, 16)]
    assert years(stage, later.replace("2021-03-01", "2021-02-01")) == [(date(2021, 2, 1), 401, 16)]


def test_statements_in_several_files_complete_each_other_in_dollars(stage):
    files = {
        "stocks/balance.csv": "ticker,period_end,at,csho\nA,2020-12-31,100,5\n",
        "stocks/income.csv": "ticker,period_end,sale\nA,2020-12-31,30\n",
        "stocks/s.csv": "ticker,company_id,currency\nA,c,EUR\n",
        "stocks/fx.csv": "currency,date,usd_per_unit\nEUR,2020-12-30,2\nEUR,2021-01-01,9\n",
    }
    columns = "company_id, frequency, total_assets, sales, shares_outstanding"
    assert stage(files).rows(FUNDAMENTALS, columns) == [("c", "annual", 200, 60, 5)]


@pytest.mark.parametrize(
    ("prices", "basis", "stated", "expected"),
    [
        ("close,traded_price\nA,2021-01-29,25,100", "unknown", "", 4),
        ("close,adj_close\nA,2021-01-29,100,25", "as_traded", "", 4),
        ("close,adj_close\nA,2021-01-29,25,20", "split_adjusted", "4", 4),
        ("close,adj_close\nA,2021-01-29,25,20", "split_adjusted", "", None),
        ("close,adj_close\nA,2021-01-29,25,20", "unknown", "4", None),
    ],
)
def test_share_counts_reach_the_basis_of_close_or_stay_unknown(
    stage, prices, basis, stated, expected
):
    files = {
        "stocks/p.csv": f"ticker,date,{prices}\n",
        "stocks/f.csv": f"ticker,period_end,filed_on,csho,ajex\nA,2020-12-31,2021-01-31,5,{stated}",
    }
    assert stage(files, price_basis=basis).rows(FUNDAMENTALS, "split_factor") == [(expected,)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (QUARTERS.replace("quarterly", ""), "periods are shorter than a year"),
        (QUARTERS.replace("quarterly", "ttm"), '"ttm", not annual or quarterly'),
        (QUARTERS + "A,quarterly,2020-03-31,2020-05-01,100,9\n", "disagree on sales"),
    ],
)
def test_statements_that_could_be_misread_stop_the_build(stage, text, cause):
    with pytest.raises(duckdb.Error, match=f"stocks/f.csv: .*{cause}"):
        years(stage, text)
