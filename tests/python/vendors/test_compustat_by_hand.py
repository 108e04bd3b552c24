"""The traps of Compustat and the link table on a few typed rows."""

import random
from datetime import date

import duckdb
import pytest
from pytest import approx

from support.typed_rows import counted, csv, in_month

STATEMENTS, LINKS = "stg_crsp__fundamentals", "stg_crsp__company_links"
LINK_HEADER = "gvkey,LINKPRIM,LINKTYPE,LPERMNO,LINKDT,LINKENDDT"
QUARTER_HEADER = "gvkey,datadate,fyr,fyearq,fqtr,rdq,oancfy,saleq"
QUARTERS = [
    # No third quarter, and a late announcement of the first.
    "1690,2020-03-31,12,2020,1,2020-09-15,10,100",
    "1690,2020-06-30,12,2020,2,2020-07-20,25,110",
    "1690,2020-12-31,12,2020,4,,70,130",
    # Two first quarters.
    "2,2020-02-29,12,2020,1,,4,",
    "2,2020-03-31,12,2020,1,,7,",
    "2,2020-06-30,12,2020,2,,12,",
    # The year's end moves from December to March, so June and September are in both calendars.
    "3,2020-03-31,12,2020,1,,1,",
    "3,2020-06-30,12,2020,2,,50,",
    "3,2020-06-30,3,2020,1,,2,",
    "3,2020-09-30,12,2020,3,,90,",
    "3,2020-09-30,3,2020,2,,5,",
]
FILES = {
    "msf.csv": csv(
        "permno,permco,date,prc,ret,shrout",
        *(
            f"{permno},{permco},{day},{price},0,1000"
            for permno, permco, price in [(1, 7, 60), (2, 7, 40), (3, 8, 10)]
            for day in ("2021-03-31", "2021-04-30", "2021-05-28")
        ),
    ),
    "funda.csv": csv(
        "gvkey,datadate,indfmt,datafmt,consol,curcd,costat,at,seq,revt",
        "001690,2020-12-31,INDL,STD,C,USD,I,80,50,30",
        "1690,2020-12-31,INDL,STD,C,USD,I,80,50,30",
        "001690,2020-12-31,FS,STD,C,USD,I,81,51,",
        "001690,2020-12-31,INDL,SUMM_STD,C,USD,I,82,52,",
        "000009,2020-12-31,INDL,STD,C,CAD,A,83,53,",
    ),
    "fundq.csv": csv(QUARTER_HEADER, *QUARTERS),
    "links.csv": csv(
        LINK_HEADER,
        "1690,P,LC,1,19900101,E",
        "1690,J,LC,2,19900101,E",
        "4,P,LD,1,19900101,E",
        "5,P,NR,,19900101,E",
        "2,C,LC,3,19900101,20210515",
        "3,P,LC,3,20210401,20210430",
    ),
}


@pytest.fixture(scope="module")
def built(load):
    return load("wrds", FILES, "characteristics")


def flows(built, gvkey):
    where = f"company_id = '{gvkey}' and frequency = 'quarterly'"
    return [flow for _, flow in built.rows(STATEMENTS, "period_end, operating_cash_flow", where)]


def test_one_standard_dollar_row_is_kept_even_of_a_dead_firm(built):
    rows = built.rows(STATEMENTS, "company_id, total_assets, sales", "frequency = 'annual'")
    assert rows == [("001690", 80, 30)]
    reasons = counted(built, "crsp")
    assert reasons["not the standard, consolidated, industrial format"] == 2
    assert reasons["not in US dollars"] == 1
    assert reasons["repeated row, or a quarter in a former fiscal calendar"] == 3
    assert reasons["not an LC or LU link to a primary issue"] == 3


def test_share_classes_divide_the_accounts_by_their_sum_four_months_on(built):
    for permno in (1, 2):
        assert in_month(built, permno, "2021-03-31", "book_to_market", "characteristics") is None
        found = in_month(built, permno, "2021-04-30", "book_to_market", "characteristics")
        assert found == approx(0.5)


def test_an_announcement_can_delay_a_quarter_but_not_hasten_it(built):
    rows = built.rows(STATEMENTS, "period_end, filed_on", "sales in (100, 110)")
    assert [filed_on for _, filed_on in rows] == [date(2020, 9, 15), None]


def test_year_to_date_flows_become_quarters_and_never_bridge_a_gap(built):
    assert flows(built, "001690") == [10, 15, None]


@pytest.mark.parametrize("seed", range(3))
def test_duplicate_fiscal_quarters_resolve_alike_in_any_row_order(load, seed):
    shuffled = random.Random(seed).sample(QUARTERS, len(QUARTERS))
    built = load("wrds", FILES | {"fundq.csv": csv(QUARTER_HEADER, *shuffled)}, STATEMENTS)
    assert flows(built, "000002") == [4, 7, 5]
    assert flows(built, "000003") == [1, 2, 3]


def test_the_best_ranked_link_in_force_is_followed(built):
    rows = built.rows("security_months", "month_end, statement_company_id", "security_id = '3'")
    assert [company for _, company in rows] == ["000002", "000003", "8"]


def test_a_merged_export_needs_no_link_table(load):
    merged = csv(
        "GVKEY,datadate,at,LINKTYPE,LPERMNO,LINKDT,LINKENDDT", "1,20201231,8,LC,3,19900101,E"
    )
    built = load("wrds", {"msf.csv": FILES["msf.csv"], "ccm.csv": merged}, LINKS)
    assert built.rows(LINKS, "security_id, company_id") == [("3", "000001")]


def test_coverage_names_the_items_that_an_export_lacks(built):
    lacking = {item for (item,) in built.rows("coverage__crsp", "item", "not is_available")}
    assert {"inventory", "daily prices", "statements as first reported"} <= lacking
    assert not {"total_assets", "sales", "share classes"} & lacking


@pytest.mark.parametrize(
    ("changed", "message"),
    [
        (
            {"links.csv": FILES["links.csv"] + "6,P,LC,1,20210401,20210430\n"},
            "links.csv: permno 1 has equally ranked links to gvkey 000006 and gvkey 001690 "
            "from 2021-04-01 to 2021-04-30",
        ),
        ({"links.csv": None}, "funda.csv: needs the link table"),
        (
            {"funda.csv": FILES["funda.csv"] + "1690,2020-12-31,INDL,STD,C,USD,I,99,50,30\n"},
            "gvkey 001690, .*datadate 2020-12-31.* disagree on at",
        ),
    ],
)
def test_files_that_would_mislead_stop_the_build(load, changed, message):
    files = {name: text for name, text in (FILES | changed).items() if text}
    with pytest.raises(duckdb.Error, match=message):
        load("wrds", files, STATEMENTS, LINKS)
