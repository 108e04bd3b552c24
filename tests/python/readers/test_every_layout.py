"""Each kind of table, saved in random ways, gives the rows of its plain CSV."""

import random
from datetime import date

import pandas as pd
import pytest

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers import jkp, macro, melting, osap, own, sharadar, stocks, wrds
from anomaly_warehouse.readers.signals import SIGNALS
from support.saving import saved_at_random

DAYS = [date(2020, 1, 2), date(2020, 2, 13), date(2021, 12, 1)]
TICKERS = ["NA", "0001", 'l\'été; "A"']
FIGURES = [1234.5, None, -0.015]
NAME = "@x'); <b>é</b>, {{ y }}"
TABLES = [
    ("stocks", stocks.LONG_PRICES, {"ticker": TICKERS, "date": DAYS, "close": FIGURES}),
    ("stocks", stocks.TICKER_PRICES, {"Date": DAYS, "Close": FIGURES, "Volume": [1000, 2, 3]}),
    ("stocks", stocks.SECURITIES, {"ticker": TICKERS, "delisted_on": [None, *DAYS[1:]], "sic": 11}),
    ("stocks", stocks.FUNDAMENTALS, {"ticker": TICKERS, "period_end": DAYS, "filed_on": DAYS[0]}),
    ("stocks", stocks.ANALYSTS, {"ticker": TICKERS, "date": DAYS, "mean_forecast": FIGURES}),
    ("stocks", stocks.POOLS, {"pool": NAME, "ticker": TICKERS, "valid_from": DAYS}),
    ("stocks", stocks.FX_RATES, {"currency": "EUR", "date": DAYS, "usd_per_unit": FIGURES}),
    ("signals", SIGNALS, {"ticker": TICKERS, "date": DAYS, NAME: FIGURES, "b": [1, 0, 1]}),
    ("signals", own.METADATA, {"name": TICKERS, "sign": -1, "published_on": DAYS}),
    ("strategies", own.RETURNS, {"date": DAYS, NAME: FIGURES, "2": FIGURES[::-1]}),
    ("panels", own.RETURNS, {"Date": DAYS, "NA": FIGURES, "TRUE": 0.25}),
    ("sharadar", sharadar.SEP, {"ticker": TICKERS, "date": DAYS, "close": FIGURES, "closeadj": 2}),
    ("wrds", wrds.STOCKS[2], {"PERMNO": 10001, "date": DAYS, "PRC": FIGURES, "RET": 0.5}),
    ("osap", osap.LONG_SHORT, {"date": DAYS, "Mom12m": FIGURES}),
    ("jkp", jkp.CLUSTERS, {"characteristic": TICKERS, "cluster": "Value"}),
    ("macro", macro.VIX, {"DATE": DAYS, "CLOSE": FIGURES}),
]


@pytest.mark.parametrize(
    ("folder", "layout", "columns"), TABLES, ids=[f"{x[0]} {x[1].name}" for x in TABLES]
)
def test_any_saving_gives_the_rows_of_the_plain_file(read, folder, layout, columns):
    frame, draw = pd.DataFrame(columns), random.Random(folder + layout.name)
    kept = f"* exclude (file_name{', column_position' * layout.melts})"
    expected = read({f"{folder}/plain.csv": frame.to_csv(index=False)}, layout, kept)
    assert len(expected) >= 2
    for _ in range(12):
        ending, content = saved_at_random(frame, draw)
        name = f'{folder}/it\'s {{a,b}} [1] é/(copy) "2"{ending}'
        assert read({name: content}, layout, kept) == expected, content


def test_files_of_one_shape_keep_their_own_columns_across_batches(read, monkeypatch):
    monkeypatch.setattr(melting, "CELLS_PER_BATCH", 5)
    monkeypatch.setattr(melting, "BLOCK_BYTES", 64)
    days = range(20200101, 20200121)
    cells = [(f"s{n}", day, n + day % 100) for n in range(4) for day in days if day % (n + 2)]
    files = {f"strategies/s{n}.csv": f"date,s{n},never\n" for n in range(5)}
    for name, day, value in cells:
        files[f"strategies/{name}.csv"] += f"{day},{value},\n"
    assert read(files, own.RETURNS, "column_name, strftime(date, '%Y%m%d')::int, value") == cells
    files["strategies/s2.csv"] += "20200121,oops,\n"
    with pytest.raises(InputError, match=r"s2.csv, line 17, column 's2': 'oops'"):
        read(files, own.RETURNS)


def test_ten_thousand_backtests_fit_in_one_file(read):
    frame = pd.DataFrame([range(10_000)], ["2020-01-31"]).add_prefix("trial ")
    summary = "count(*), bool_and(column_name = 'trial ' || value::int)"
    assert read({"strategies/b.csv": frame.to_csv()}, own.RETURNS, summary) == [(10_000, True)]


@pytest.mark.parametrize("ending", ["csv", "parquet"])
def test_a_data_frames_booleans_and_float_identifiers_are_understood(read, ending):
    frame = pd.DataFrame({"permno": [10001, None], "date": DAYS[0], "payer": [True, False], "x": 2})
    content = frame.to_csv() if ending == "csv" else frame.to_parquet()
    assert read({f"signals/s.{ending}": content}, SIGNALS, "security_id, column_name, value") == [
        *(("10001", "payer", 1), ("10001", "x", 2), (None, "payer", 0), (None, "x", 2))
    ]


FAULTS = {
    "line 3: 2 cells where the header has 3": "date,a,b\n20200102,1,2\n20200103,1\n",
    "line 2: 4 cells where the header has 3": "date,a,b\n20200102,1,2,\n",
    "line 1: not UTF-8": "date,stratégie\n20200102,1\n".encode("cp1252"),
    "line 2: not UTF-8": "date,a\n20200102,\u20131\n".encode("cp1252"),
    "line 2, column 'strategy': .* remove those of text": "date,strategy,ret\n20200102,mine,0.1\n",
    "line 3, column 'date': 'Mean' is not a date": "date,a\n20200102,1\nMean,1\n",
    "line 3, column '(date|a)': the header is repeated": "date,a\n20200102,1\ndate,a\n",
    "line 2, column 'a': '(1.5.2)' has": "date,a\n20200102,1.5.2\n",
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_in_a_file_of_series_is_named_with_its_place(read, cause):
    with pytest.raises(InputError, match=f"^strategies/b.csv, {cause}"):
        read({"strategies/b.csv": FAULTS[cause]}, own.RETURNS)
