"""CRSP's traps on a few typed rows. Each permno stands for one of them."""

from datetime import date

import duckdb
import pytest
from pytest import approx

from support.typed_rows import counted, csv, in_month, value

JAN, FEB, MAR, APR = "2001-01-31", "2001-02-28", "2001-03-30", "2001-04-30"


def returns_after_february(built):
    """{permno: [(month, total return)]}, of every stock but the one that sets the calendar."""
    found = {}
    columns = "security_id::int, month(month_end), round(total_return, 9)"
    later = "month_end > '2001-02-28' and security_id != '1'"
    for permno, *month in built.rows("security_months", columns, later):
        found.setdefault(permno, []).append(tuple(month))
    return found


# 2 pays -40%. 3 loses 60%, then pays -50%. 4 (Nasdaq) and 5 fail with an unknown payoff.
# 6 pays -50% after a gap. 7 trades to the end of March, then pays -100%. 8 merges.
EXPECTED = {
    2: [(3, -0.4)],
    3: [(3, -0.8)],
    4: [(3, round(0.9 * 0.45 - 1, 9))],
    5: [(3, round(0.9 * 0.7 - 1, 9))],
    6: [(3, -0.55)],
    7: [(3, -1)],
    8: [(3, 0.1)],
}
LAST_RETURNS = {2: 0, 3: -0.6, 4: -0.1, 5: -0.1, 6: -0.1, 7: 0.2, 8: 0.1}
LAST_DAYS = dict.fromkeys(LAST_RETURNS, "2001-03-15") | {7: MAR}
QUIET = [(permno, day) for permno in range(1, 9) for day in (JAN, FEB)] + [(1, MAR), (1, APR)]
LAST_TRADES = [f"{n},{LAST_DAYS[n]},{10 + 10 * r:g},{r}" for n, r in LAST_RETURNS.items()]

CIZ = {
    "daily.csv": csv(
        "PERMNO,DlyCalDt,DlyPrc,DlyRet,DlyDelFlg",
        *(f"{permno},{day},10,0,N" for permno, day in QUIET),
        *(f"{row},N" for row in LAST_TRADES),
        "2,2001-03-16,0,-0.4,Y",
        "3,2001-03-16,2,-0.5,Y",
        "4,2001-03-16,0,,Y",
        "6,2001-03-16,0,-0.5,Y",
        "7,2001-04-02,0,-1,Y",
    ),
    "monthly.csv": csv(
        "permno,mthcaldt,mthprc,mthret,mthdelflg",
        *(f"{permno},{day},10,0,N" for permno, day in QUIET),
        f"2,{MAR},0,-0.4,A",
        f"3,{MAR},2,-0.8,P",
        f"4,{MAR},9,-0.1,M",
        f"5,{MAR},,-0.1,M",
        f"6,{MAR},9,-0.1,G",
        f"7,{MAR},12,0.2,N",
        f"7,{APR},0,-1,V",
        f"8,{MAR},11,0.1,M",
    ),
    "delists.csv": csv(
        "permno,delistingdt,delret,delactiontype,delstatustype,delpaymenttype,delreasontype",
        "2,2001-03-15,-0.4,GDR,VCL,PRCF,BKPY",
        "3,2001-03-15,-0.5,GDR,VCL,PRCF,BKPY",
        "4,2001-03-15,,GDR,VCL,PRCF,LP",
        "5,2001-03-15,,GDR,VCL,PRCF,DELQ",
        "6,2001-03-15,-0.5,GLI,FPAY,CASH,NA",
        f"7,{MAR},-1,GDR,VCL,PRCF,BKPY",
        "8,2001-03-15,,MER,FPAY,CASH,N/A",
    ),
    "history.csv": csv(
        "permno,secinfostartdt,primaryexch,sharetype,tradingstatusflg",
        *(f"{permno},1990-01-02,{'Q' if permno == 4 else 'N'},NS,A" for permno in range(1, 9)),
        "4,2001-03-15,X,N/A,D",
    ),
}
DELISTINGS = [
    *("1,20010430,100,A", "2,20010315,574,-0.4", "3,20010315,574,-0.5", "4,20010315,552,S"),
    *("5,20010315,500,-55", "6,20010315,450,-0.5", "7,20010330,574,-1", "8,20010315,233,"),
]
SIZ = {
    "daily.csv": csv(
        "permno,date,prc,ret",
        *(f"{permno},{day},10,0" for permno, day in [*QUIET, (1, "2001-04-27")]),
        *LAST_TRADES,
    ),
    "monthly.csv": csv(
        "PERMNO,date,PRC,RET",
        *(f"{permno},{day},10,0" for permno, day in QUIET),
        *(f"{permno},{MAR},{10 + 10 * r:g},{r}" for permno, r in LAST_RETURNS.items()),
    ),
    "delists.csv": csv("permno,dlstdt,dlstcd,dlret", *DELISTINGS),
    "history.csv": csv(
        "permno,namedt,exchcd,shrcd",
        *(f"{permno},19900102,{3 if permno == 4 else 1},11" for permno in range(1, 9)),
    ),
}


def without(files, *names):
    return {name: text for name, text in files.items() if name not in names}


def without_last_column(text):
    return csv(*(line.rpartition(",")[0] for line in text.splitlines()))


@pytest.mark.parametrize("absent", ["nothing", "daily.csv", "monthly.csv"])
@pytest.mark.parametrize("files", [CIZ, SIZ], ids=["ciz", "siz"])
def test_a_delisting_return_counts_exactly_once(load, files, absent):
    built = load("wrds", without(files, absent), "security_months")
    assert returns_after_february(built) == EXPECTED
    exits = built.rows("security_exits", "security_id::int, exit_class, last_formation_on")
    classes = ["distressed"] * 4 + ["ambiguous", "distressed", "non_distressed"]
    assert exits == [(n, name, date(2001, 2, 28)) for n, name in enumerate(classes, 2)]


@pytest.mark.parametrize("kept", ["daily.csv", "monthly.csv"])
def test_ciz_payoffs_count_once_without_the_flags(load, kept):
    files = without(CIZ, "daily.csv", "monthly.csv") | {kept: without_last_column(CIZ[kept])}
    found = returns_after_february(load("wrds", files, "security_months"))
    # Only the flag tells that a monthly return stops short of a payoff after a gap.
    assert found == (EXPECTED if kept == "daily.csv" else EXPECTED | {6: [(3, -0.1)]})


@pytest.mark.parametrize("absent", ["nothing", "daily.csv", "monthly.csv"])
def test_ciz_payoffs_count_once_without_the_delisting_table(load, absent):
    found = returns_after_february(
        load("wrds", without(CIZ, "delists.csv", absent), "security_months")
    )
    assert [found[2], found[3], found[7]] == [[(3, -0.4)], [(3, -0.8)], [(3, 0.2), (4, -1)]]


@pytest.mark.parametrize(
    "absent", [(), ("dsedelist.csv",), ("dsedelist.csv", "daily.csv"), ("daily.csv",)]
)
def test_the_part_month_inside_a_legacy_monthly_delisting_return_counts_once(load, absent):
    header = "permno,dlstdt,dlstcd,dlret,dlpdt"
    files = without(SIZ, "delists.csv") | {
        "monthly.csv": csv(
            "permno,date,prc,ret",
            *(f"{permno},{day},10,0" for permno, day in QUIET),
            f"3,{MAR},,",
            f"5,{MAR},,",
        ),
        "dsedelist.csv": csv(header, "3,20010315,574,-0.5,20010320", "5,20010315,574,,"),
        "msedelist.csv": csv(
            header, "3,20010315,574,-0.8,20010320", "5,20010315,574,-0.1,20010315"
        ),
    }
    found = returns_after_february(load("wrds", without(files, *absent), "security_months"))
    assert [found[3], found[5]] == [EXPECTED[3], EXPECTED[5]]


@pytest.mark.parametrize(
    ("stocks", "table", "doubt"),
    [
        (SIZ["daily.csv"], "msedelist", "msedelist without msf, so the last days may count twice"),
        (
            f"permno,date,prc,ret\n3,{MAR},,\n",
            "dsedelist",
            "no return for the days before the exit",
        ),
    ],
)
def test_a_delisting_table_of_the_other_frequency_is_flagged(load, stocks, table, doubt):
    delisting = csv("permno,dlstdt,dlstcd,dlret", "3,20010315,574,-0.5")
    built = load("wrds", {"stocks.csv": stocks, f"{table}.csv": delisting})
    assert counted(built, "crsp")[doubt] == 1


WEB_EXPORT = csv(
    "PERMNO,date,PRC,VOL,RET,SHROUT,SHRCD,EXCHCD,SICCD,DLSTCD,DLRET,DIVAMT",
    "1,20010131,-10,3000,C,2000,11,3,3711,,,",
    "1,20010228,10,3600,0.05,2000,11,3,Z,,,0.5",
    "1,20010228,10,3600,0.05,2000,11,3,Z,,,0.25",
    "1,20010330,5,3000,0.02,4000,11,1,6020,,,",
    "1,20010430,5,-99,-99,4000,11,1,6020,,,",
    "2,20010131,10,100,-66,0,73,1,6726,,,",
    "2,20010228,0,,B,,73,0,6726,,,",
    "3,20010131,10,100,0,1000,10,2,2000,,,",
    "3,20010228,4,100,-0.6,1000,10,2,2000,574,-0.5,",
    "4,20020131,10,1600,0,1000,10,3,2000,,,",
    "4,20040130,10,1600,0,1000,10,3,2000,,,",
)


@pytest.fixture(scope="module")
def export(load):
    return load("wrds", {"x7f3k.csv": WEB_EXPORT}, "security_months")


def of_first(built, column):
    return [
        row[1] for row in built.rows("security_months", f"month_end, {column}", "security_id = '1'")
    ]


def test_signs_and_codes_are_not_numbers(export):
    assert of_first(export, "total_return") == [None, 0.05, 0.02, None]
    assert of_first(export, "market_cap") == [20, 20, 20, 20]
    assert export.rows("security_months", "market_cap, is_in_universe", "security_id = '2'") == [
        (None, False)
    ]
    assert counted(export, "crsp")["neither a price nor a return"] == 1


def test_a_row_repeated_for_each_distribution_counts_once(export):
    assert counted(export, "crsp")["repeated row"] == 1
    assert len(of_first(export, "close")) == 4


def test_legacy_monthly_volume_is_in_hundreds_and_nasdaq_counted_it_twice(export):
    shares = "dollar_volume / traded_price"
    assert of_first(export, shares) == [approx(0.3 / 2), approx(0.36 / 1.8), approx(0.3), None]
    assert in_month(export, 4, "2002-01-31", shares) == approx(0.16 / 1.6)
    assert in_month(export, 4, "2004-01-31", shares) == approx(0.16)


def test_a_web_export_brings_its_own_history_and_delistings(export):
    assert of_first(export, "exchange") == ["NASDAQ", "NASDAQ", "NYSE", "NYSE"]
    assert of_first(export, "sic_code") == [3711, 3711, 6020, 6020]
    assert in_month(export, 3, "2001-02-28", "total_return") == approx(-0.8)


def test_splits_are_inferred_where_factors_are_absent(export, load):
    assert of_first(export, "close")[2] == approx(10 * 1.02)
    gaps = csv(
        "permno,dlycaldt,dlyprc,dlyret,dlyretx,dlycumfacshr",
        "1,2001-01-02,40,0,0,",
        "1,2001-01-03,20,0,0,4",
        "1,2001-01-04,10,0,0,2",
        "1,2001-01-05,5,0,0,0",
        "1,2001-01-08,5,0,0,",
    )
    model = "stg_crsp__daily_prices"
    assert load("wrds", {"gaps.csv": gaps}, model).rows(model, "close") == [approx((5,))] * 5


def test_ciz_units_and_one_split_basis(load):
    fields = "prc,{0}ret,{0}vol,{0}cap,{0}cumfacshr,{0}cumfacpr,{0}bid,{0}ask"
    row = f"1,{JAN},10,0,3000,20000,2,2.5,9,11"
    files = {
        "d.csv": csv(
            f"permno,dlycaldt,dly{fields.format('dly')},dlyhigh,dlyprcflg",
            *[f"{row},12,TR"] * 2,
            f"{row.replace(JAN, '2001-01-30')},12,BA",
        ),
        "m.csv": csv(f"permno,mthcaldt,mth{fields.format('mth')},siccd", f"{row},6020"),
        "h.csv": csv("permno,secinfostartdt,siccd", "1,1990-01-02,3711", "1,2010-01-04,6020"),
    }
    built = load("wrds", files, "security_months")
    columns = "close, traded_price, volume, dollar_volume, market_cap, bid, ask"
    expected = approx((5, 10, 0.006, 0.03, 20, 4.5, 5.5))
    assert built.rows("stg_crsp__daily_prices", columns) == [expected] * 2
    assert built.rows("stg_crsp__monthly_prices", columns) == [expected]
    assert built.rows("stg_crsp__daily_prices", "high") == [(6,), (None,)]
    assert in_month(built, 1, JAN, "sic_code") == 3711
    assert value(built, "coverage__crsp", "is_available", "item = 'security types'") is False


def test_each_ciz_filter_keeps_a_security_out(load):
    common = ["NS", "EQTY", "COM", "Y", "CORP", "N", "RW", "A"]
    others = ["AD", "FUND", "ETF", "N", "REIT", "R", "NW", "H"]
    kinds = [[*common[:n], others[n], *common[n + 1 :]] for n in range(8)]
    files = {
        "m.csv": csv("permno,mthcaldt,mthprc,mthret", *(f"{n},{JAN},1,0" for n in range(10))),
        "h.csv": csv(
            "permno,secinfostartdt,sharetype,securitytype,securitysubtype,usincflg,issuertype,"
            "primaryexch,conditionaltype,tradingstatusflg",
            *(f"{n},1990-01-02,{','.join(kind)}" for n, kind in enumerate([common, *kinds])),
        ),
    }
    model = "stg_crsp__security_history"
    assert load("wrds", files, model).rows(model, "security_id", "is_common_stock") == [("0",)]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"new.csv": CIZ["monthly.csv"], "old.csv": SIZ["delists.csv"]},
            "wrds/new.csv is in the CIZ format and wrds/old.csv in the legacy one",
        ),
        ({"names.csv": SIZ["history.csv"]}, "names.csv: needs a CRSP stock file"),
        (
            {"a.csv": SIZ["monthly.csv"] + f"1,{JAN},10,0.5\n", "b.csv": SIZ["delists.csv"]},
            "permno 1, month_end 2001-01-31 disagree on ret",
        ),
        (
            {"a.csv": CIZ["daily.csv"] + f"1,{JAN},11,0,N\n"},
            "permno 1, date 2001-01-31 disagree on prc",
        ),
        (
            SIZ | {"more.csv": csv("permno,dlstdt,dlstcd,dlret", "2,20010315,574,-0.9")},
            "permno 2, date 2001-03-15.* disagree on delisting_return",
        ),
    ],
)
def test_files_that_would_mislead_stop_the_build(load, files, message):
    with pytest.raises(duckdb.Error, match=message):
        load("wrds", files, "stg_crsp__monthly_prices").rows("stg_crsp__daily_prices")
