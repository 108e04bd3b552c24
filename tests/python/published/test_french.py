import io
from datetime import date
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers import french
from anomaly_warehouse.readers.french_tables import parse_tables
from anomaly_warehouse.readers.inventory import recognise_files
from anomaly_warehouse.readers.sources import Source, sources_in

CRSP = "This file was created using the 202403 CRSP database.\n\n"
FACTORS = ",Mkt-RF,SMB,HML,RF\n202001,1.00,2.00,3.00,0.10\n202002,-1.00,2.00,3.00,0.10\n"


def parse(text, name="any name.csv"):
    return parse_tables(Source(Path(name), name), list(io.StringIO(text, newline=None)))


def write(folder, files):
    for name, text in files.items():
        (folder / name).write_text(text)
    return [Source(folder / name, name) for name in files]


def test_stacked_tables_load_once_and_the_last_needs_no_closing_line():
    monthly, counts, prior, annual = parse(
        CRSP + "A longer preamble, which mentions 202001, and\nequal-weighted returns for all.\n\n"
        "  Average Value Weighted Returns -- Monthly\n,Lo 30,2-Dec\n202001,1.50,-99.99\n\n"
        "  Number of Firms in Portfolios\n,Lo 30,2-Dec\n202001,40,50\n\n"
        "  Value-Weighted Average of Prior Returns\n,Lo 30,2-Dec\n2020,-4.0,5.0\n\n"
        "  Equal Weight Returns -- Annual\n,Lo 30,2-Dec\n2020,1,2\n2021,3,-999\n2022,5,6"
    )
    assert (monthly.vintage, monthly.weighting, monthly.series) == (
        "202403",
        "value",
        ("Lo 30", "Dec 2"),
    )
    np.testing.assert_equal(monthly.values, [[0.015, np.nan]])
    assert monthly.dates.tolist() == [date(2020, 1, 31)]
    assert counts.series == prior.series == ()
    assert (annual.frequency, annual.weighting, len(annual.values)) == ("annual", "equal", 3)


def test_a_table_without_rows_is_an_error():
    with pytest.raises(InputError, match="no line holds a date"):
        parse(CRSP + ",Mkt-RF,SMB,HML,RF\n")


@pytest.mark.parametrize("seed", range(60))
def test_any_saving_of_a_table_gives_its_numbers(seed):
    random = np.random.default_rng(seed)
    separator = ",;\t "[random.integers(4)]
    frequency, step, form = [
        ("daily", "B", "%Y%m%d"),
        ("daily", "B", "%Y-%m-%d"),
        ("weekly", "W-FRI", "%Y%m%d"),
        ("monthly", "ME", "%Y%m"),
        ("monthly", "ME", "%Y-%m-%d"),
        ("annual", "YE", "%Y"),
    ][seed % 6]
    days = pd.date_range("1950-01-01", periods=random.integers(4, 30), freq=step)
    names = [f"Qnt {i}" for i in range(random.integers(1, 7))]
    percent = random.normal(0, 5, (len(days), len(names))).round(2)
    percent[random.random(percent.shape) < 0.1] = -99.99
    is_text = separator == " "
    mark = "," if separator in ";\t" and random.random() < 0.5 else "."
    quote = '"' if not is_text and random.random() < 0.3 else ""
    padding = separator * random.integers(0, 3)

    def line(cells):
        cells = [f"{cell:>10}" if is_text else f"{quote}{cell}{quote}" for cell in cells]
        return separator.join(cells) + padding

    rows = [
        line([f"{day:{form}}", *(f"{x:g}".replace(".", mark) for x in row)])
        for day, row in zip(days, percent, strict=True)
    ]
    rows += rows[: random.integers(0, 2)]
    random.shuffle(rows)
    rows.insert(random.integers(len(rows)), padding)
    gap = [padding] * random.integers(0, 3)
    lines = [line([CRSP.strip()]), *gap]
    for title in ("Average Equal Weighted Returns", "Average Firm Size"):
        lines += [line([title]), line(["", *names]), *rows, *gap]
    table, sizes = parse(random.choice(["\n", "\r\n", "\r"]).join(lines))
    assert (table.frequency, table.weighting, table.series) == (frequency, "equal", (*names,))
    np.testing.assert_equal(table.dates, days.to_numpy("datetime64[D]"))
    np.testing.assert_allclose(table.values, np.where(percent == -99.99, np.nan, percent / 100))
    assert not sizes.series


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("202003,1.0,2.0", "line 6: 2 values where the header has 4"),
        ("202003,1.0,2.0,3.0,4.0,5.0", "line 6: 5 values"),
        ("202003,1.0,oops,3.0,0.1", "line 6: column 'SMB' holds 'oops'"),
        ("202003,1.0,inf,3.0,0.1", "line 6: column 'SMB' holds 'inf'"),
        ("202013,1.0,2.0,3.0,0.1", "line 6: '202013' is not a date"),
        ("March,1.0,2.0,3.0,0.1", "line 6: 'March' is not a date"),
        (",1.0,2.0,3.0,0.1", "line 6: '' is not a date"),
        ("2020,1.0,2.0,3.0,0.1", "line 6: '2020' is unlike"),
        ("202002,9.0,2.0,3.0,0.1", "line 6: 202002 is given twice"),
        ("revised below\n202003,1.0,2.0,3.0,0.1", "line 7: the line above"),
    ],
)
def test_damage_is_named_by_line(row, cause):
    with pytest.raises(InputError, match=f"any name.csv, {cause}"):
        parse(CRSP + FACTORS + row)


@pytest.mark.parametrize(
    ("preamble", "name", "region", "dataset"),
    [
        (CRSP, "download (3).csv", "usa", "F-F_Research_Data_Factors"),
        ("", "F-F_Research_Data_Factors_daily.CSV", "usa", "F-F_Research_Data_Factors"),
        ("", "North_America_3_Factors_Daily.csv", "north_america", "North_America_3_Factors"),
        (CRSP.replace("CRSP", "Bloomberg"), "Japan_3_Factors.csv", "japan", "Japan_3_Factors"),
        (
            CRSP.replace("CRSP", "Bloomberg"),
            "F-F_Research_Data_Factors.csv",
            "unknown",
            "Non_US_F-F_Research_Data_Factors",
        ),
    ],
)
def test_regional_factors_are_never_american(preamble, name, region, dataset):
    (table,) = parse(preamble + FACTORS, name)
    assert (table.region, table.dataset) == (region, dataset)


def test_factors_of_unknown_origin_are_refused():
    with pytest.raises(InputError, match="US or regional"):
        parse(FACTORS, "factors.csv")


@pytest.mark.parametrize("ending", ["", "_Wout_Div"])
def test_the_daily_size_and_value_portfolios_are_known_by_their_columns(ending):
    names = ["SMALL LoBM", *(f"ME{i}" for i in range(23)), "BIG HiBM"]
    (table,) = parse(
        f"{CRSP}  Average Value Weighted Returns -- Daily\n,{','.join(names)}\n"
        f"19260701{',  -0.46' * 25}\n",
        f"mine{ending}.csv",
    )
    assert (table.dataset, table.frequency) == (f"25_Portfolios_5x5{ending}", "daily")


def test_decimals_and_untitled_firm_counts_are_not_taken_for_percent_returns():
    months = pd.period_range("2000-01", periods=60, freq="M").strftime("%Y%m")
    with pytest.raises(InputError, match="look like decimals"):
        parse(",Mom\n" + "".join(f"{month},-0.04\n" for month in months))
    with pytest.raises(InputError, match="no table in the file is known to hold returns"):
        parse(",Agric,Other\n" + "".join(f"{month},12,30\n" for month in months))


def test_a_damaged_first_row_is_not_taken_for_a_title():
    with pytest.raises(InputError, match="line 2: column 'Mom' holds"):
        parse(",Mom\n202001,(1.50)\n202002,1.50\n")
    (table,) = parse(",Mom\n202001,\n202002,1.50\n")
    np.testing.assert_equal(table.values, [[np.nan], [0.015]])


def test_a_column_added_to_the_factors_leaves_them_recognised():
    (table,) = parse(CRSP + ",Mkt-RF,SMB,HML,RF,Mkt\n202001,1.0,2.0,3.0,0.1,1.1\n")
    assert table.dataset == "F-F_Research_Data_Factors"


def test_the_newest_vintage_stands_whole_in_any_order(tmp_path):
    older = CRSP.replace("2024", "2021") + FACTORS.replace("1.00", "7.00") + "202003,1,2,3,4"
    sources = write(tmp_path, {"a.csv": CRSP + FACTORS, "b.csv": older})
    for order in (sources, sources[::-1]):
        rows = french.read_series(order).to_pandas()
        assert rows.query("series == 'Mkt-RF'")["returns"].item().tolist() == [0.01, -0.01]
        assert rows.query("file_name == 'b.csv'")["superseded_by"].tolist() == ["a.csv"]


def test_industry_ranges(tmp_path):
    text = " 1 Farms  Farming\n     0100-0199 Crops\n     0700-0700\n\n 2 Other  The rest\n"
    (source,) = write(tmp_path, {"codes.txt": text})
    assert french.recognise(source) == "industries"
    rows = french.read_industries([source]).to_pandas().to_numpy().tolist()
    assert rows == [[2, 100, 199, 1, "Farms", "Farming"], [2, 700, 700, 1, "Farms", "Farming"]]
    with pytest.raises(InputError, match="line 6: '01-02'"):
        french.read_industries(write(tmp_path, {"codes.txt": text + "01-02"}))


def test_a_price_file_is_not_a_library_file(tmp_path):
    write(tmp_path, {"AAPL.csv": "date,close\n2020-01-02,75.1\n"})
    with pytest.raises(InputError, match="no reader recognises"):
        recognise_files(tmp_path, "french", [tmp_path / "AAPL.csv"])


def test_the_real_variants_are_told_apart(shared_data):
    folder = shared_data / "french_variants"
    entries = recognise_files(folder, "french", sorted(folder.iterdir()))
    rows = french.read_series([entry.source for entry in entries]).to_pandas()
    used = rows.dropna(subset="series")
    assert set(used.query("region == 'usa'")["dataset"]) == {
        "F-F_Research_Data_Factors",
        "49_Industry_Portfolios",
    }
    assert not used["file_name"].str.contains("Breakpoints").any()
    assert used.query("dataset == 'Ind_all'")["series"].tolist()[:2] == ["Mkt", "BE/ME High"]
    assert used.query("dataset == 'Emerging_5_Factors'")["returns"].explode().isna().sum() == 60


def test_a_real_file_agrees_with_pandas(shared_data):
    path = shared_data / "french" / "F-F_Momentum_Factor_daily_CSV.zip"
    expected = pd.read_csv(path, skiprows=13, usecols=[0, 1]).dropna()
    (row,) = french.read_series(sources_in(path, path.name)).to_pylist()
    assert [f"{day:%Y%m%d}" for day in row["dates"]] == expected.iloc[:, 0].tolist()
    np.testing.assert_allclose(row["returns"], expected["Mom"] / 100)
