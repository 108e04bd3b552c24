from datetime import date

import duckdb
import numpy as np
import pandas as pd
import pytest
from pytest import approx

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers.selection import own_files, refuse_beside_demo_market
from support.saving import workbook

RETURNS = "stg_own__returns"
PERCENT = "date,mine\n2020-01-30,1.5\n2020-02-28,-0.7\n2020-03-31,0.9\n"
PANEL = "date,A,B\n2020-01-02,0.01,\n2020-01-03,0.02,0.03\n"


def test_signal_names_and_identifiers_stay_text(stage):
    name = """=x'); drop table "t"; -- {{ <b>"""
    frame = pd.DataFrame({"ticker": ["NA", "0001", ""], "date": "2020-01-15", name: [1, None, 3]})
    staged = stage({"signals/s.csv": frame.to_csv()})
    columns = "signal, identifier_kind, identifier, known_on, value"
    assert staged.rows("stg_own__signals", columns) == [
        (name, "ticker", "NA", date(2020, 1, 15), 1)
    ]
    assert staged.rows("quality__own", "reason, n_rows") == [("no identifier", 1)]


def test_metadata_for_a_file_covers_its_columns_unless_they_have_their_own(stage):
    metadata = (
        "name,sign,Sample Start,published_on,n_trials\ns,-1,1990,2001,20\nb,1,,,\ntypo,1,,,\n"
    )
    signals = "security_id,date,a,b\n1,2020-01-15,1,2\n"
    staged = stage({"signals/s.csv": signals, "signals/about.csv": metadata})
    dates = (date(1990, 1, 1), date(2001, 12, 31))
    assert staged.rows("stg_own__metadata", "name, sign, sample_start, published_on, n_trials") == [
        ("a", -1, *dates, 20),
        ("b", 1, *dates, 20),
    ]
    assert staged.rows("quality__own", "detail") == [("typo",)]


def test_declared_percent_becomes_decimals_at_month_ends(stage):
    staged = stage({"strategies/b.csv": PERCENT, "strategies/m.csv": "name,units\nb,percent\n"})
    assert staged.rows(RETURNS, "day(date), frequency, value") == [
        (29, "monthly", approx(-0.007)),
        (31, "monthly", approx(0.009)),
        (31, "monthly", approx(0.015)),
    ]


@pytest.mark.parametrize("metadata", ["name,units\n", "name,units\nb,percent\np,percent\n"])
def test_a_percent_sign_counts_once_whatever_is_declared(stage, metadata):
    text = "date,a\n2020-01-02,1.5%\n2020-01-03,(0.7%)\n"
    files = {"strategies/b.csv": text, "panels/p.csv": text, "panels/m.csv": metadata}
    staged = stage(files | {"panels/p_spreads.csv": "date,a\n2020-01-02,0.2%\n"})
    assert staged.rows(RETURNS, "value") == [(-0.007,), (0.015,)]
    assert staged.rows("stg_own__panels", "value, half_spread") == [(-0.007, 1e-3), (0.015, 1e-3)]


def test_a_workbook_of_formulas_that_were_never_calculated_is_counted(stage):
    book = workbook(a=pd.DataFrame({"date": [20200131], "a": "=1/100"}))
    rows = stage({"strategies/b.xlsx": book}).rows("quality__own", "file_name, reason[:19]")
    assert rows == [("strategies/b.xlsx", "file without values")]


def test_metadata_finds_a_file_whose_accent_macos_has_split_off(stage):
    files = {"strategies/e\u0301.csv": PERCENT, "strategies/m.csv": "name,units\né,percent\n"}
    assert stage(files).rows(RETURNS, "max(value)") == [(0.015,)]


@pytest.mark.parametrize(("step", "frequency"), [("B", "daily"), ("BME", "monthly")])
def test_decimals_pass_and_percent_is_refused_at_any_usual_volatility(stage, step, frequency):
    index = pd.date_range("2000-01-01", periods=120, freq=step)
    draws = np.random.default_rng(0).standard_normal(120) / np.sqrt(252 if step == "B" else 12)
    frame = pd.DataFrame({"calm": 0.03 * draws, "wild": 0.8 * draws}, index)
    staged = stage({"strategies/b.parquet": frame.to_parquet()})
    assert staged.rows(RETURNS, "frequency") == [(frequency,)] * 240
    with pytest.raises(duckdb.Error, match=r"strategies/b.csv: calm looks like percent"):
        stage({"strategies/b.csv": (100 * frame[["calm"]]).to_csv()}).rows(RETURNS)


def test_a_panel_takes_half_of_the_last_spread_given(stage):
    staged = stage({"panels/p.csv": PANEL, "panels/p_spreads.csv": "date,A\n2020-01-03,0.002\n"})
    assert staged.rows("stg_own__panels", "panel, asset, value, half_spread") == [
        ("p", "A", 0.01, None),
        ("p", "A", 0.02, 0.001),
        ("p", "B", 0.03, None),
    ]


FAULTS = {
    "7.0 days apart": {"strategies/b.csv": "date,a\n2020-01-03,0.01\n2020-01-10,0.01\n"},
    "price levels": {"strategies/b.csv": "date,a\n2020-01-31,1.0\n2020-02-29,1.01\n"},
    "more than everything": {
        "strategies/b.csv": "date,a\n2020-01-31,-2\n",
        "strategies/m.csv": "name,units\na,decimal\n",
    },
    "daily in one file": {"strategies/b.csv": PANEL, "strategies/c.csv": "date,A\n202001,0.1\n"},
    "disagree on value": {"signals/s.csv": "ticker,date,a\nA,20200102,1\nA,20200102,2\n"},
    "not 1 or -1": {"signals/m.csv": "name,sign\na,0\n"},
    "below its top_leg_min": {"signals/m.csv": "name,bottom_leg_max,top_leg_min\na,1,1\n"},
    "or neither": {"signals/m.csv": "name,top_leg_min\na,1\n"},
    "1,001 signals, over the limit": {
        "signals/s.csv": f"ticker,date,{','.join(f's{i}' for i in range(1001))}\n"
        f"A,20200102{',1' * 1001}\n"
    },
    "not a whole number": {"signals/m.csv": "name,n_trials\na,0.5\n"},
    "ends before it starts": {"signals/m.csv": "name,sample_start,sample_end\na,2001,2000\n"},
    "not decimal, percent": {"signals/m.csv": "name,units\na,log\n"},
    "p looks like percent": {"panels/p.csv": PANEL.replace("0.0", "1.")},
    "holds daily returns": {"panels/p.csv": PANEL.replace("01-03", "02-03")},
    "no returns named q": {"panels/q_spreads.csv": PANEL},
    "negative spread": {"panels/p.csv": PANEL, "panels/p_spreads.csv": "date,A\n20200102,-0.01"},
    "column 2 has no name": {"strategies/b.csv": PANEL.replace("A", "")},
}


@pytest.mark.parametrize("cause", FAULTS)
def test_own_files_that_could_be_misread_stop_the_build(stage, cause):
    with pytest.raises((duckdb.Error, InputError), match=rf"\.csv: .*{cause}"):
        stage(FAULTS[cause]).rows("quality__own")


def test_a_refresh_never_adds_own_files_to_the_demo_market(data_folder):
    demo_market = duckdb.sql("select true as is_simulated")
    data_folder({})
    refuse_beside_demo_market(own_files(), demo_market)
    data_folder({"strategies/b.csv": PANEL})
    with pytest.raises(InputError, match="Run a whole `dbt build`"):
        refuse_beside_demo_market(own_files(), demo_market)
