import json

import pytest

from anomaly_warehouse import simulation
from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers import inventory
from anomaly_warehouse.readers.selection import own_files, vendor_files
from support.typed_rows import write_files

PRICES = "ticker,date,close\nA,2020-01-02,1\n"
SEP = "ticker,date,open,high,low,close,volume,closeadj,closeunadj,lastupdated\n"
BACKTEST = "date,mine\n2020-01-31,0.01\n"


def used(files):
    return [row["file_name"] for row in files.to_pylist() if row["is_used"]]


def test_notes_and_hidden_files_are_passed_over(data_folder):
    notes = ["README.md", "stocks/LICENSE", "stocks/terms.txt", "stocks/.x.csv", ".git/y.csv"]
    data_folder({"Stocks/p.csv": PRICES} | dict.fromkeys(notes, "Free to use, since 2020.\n"))
    assert used(vendor_files()) == ["Stocks/p.csv"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("p.csv", "no reader looks here"),
        ("stock/p.txt", "no reader looks here"),
        ("stocks/p.sas7bdat", "this format"),
    ],
)
def test_a_table_that_would_go_unread_stops_the_build(data_folder, name, cause):
    data_folder({name: PRICES})
    with pytest.raises(InputError, match=f"{name}: {cause}"):
        vendor_files()


def test_a_mistyped_data_folder_does_not_fall_back_on_the_demo(data_folder, monkeypatch):
    monkeypatch.setenv("ANOMALY_DATA", str(data_folder({}) / "typo"))
    with pytest.raises(InputError, match="typo, which is not a folder"):
        vendor_files()


def test_several_stock_sources_need_a_choice(data_folder):
    data_folder({"stocks/p.csv": PRICES, "sharadar/sep.csv": SEP})
    assert used(vendor_files("stocks")) == ["stocks/p.csv"]
    with pytest.raises(InputError, match="several stock sources: sharadar, stocks"):
        vendor_files()
    with pytest.raises(InputError, match="stock_source is 'wrds'"):
        vendor_files("wrds")


def test_the_demo_is_written_once_and_only_without_any_data(data_folder, monkeypatch):
    calls = []

    def write_market(folder, **options):
        calls.append(options)
        manifest = json.dumps({"files": ["stocks/p.csv"]})
        write_files(folder, {"stocks/p.csv": PRICES, "simulation.json": manifest})

    monkeypatch.setattr(simulation, "write_market", write_market)
    data_folder({"strategies/b.csv": BACKTEST})
    assert used(vendor_files()) == []
    empty = data_folder({})
    assert used(vendor_files()) == ["stocks/p.csv"]
    assert all(vendor_files()["is_simulated"].to_pylist())
    assert calls == [{"size": "demo", "format": "stocks", "seed": 0}]
    assert not list(empty.iterdir())


def test_simulated_data_admits_own_inputs_but_no_real_files(data_folder):
    files = {
        "simulation.json": json.dumps({"files": ["stocks/p.csv"]}),
        "stocks/p.csv": PRICES,
        "truth/spreads.csv": "a,b\n1,2\n",
        "strategies/b.csv": BACKTEST,
    }
    data_folder(files)
    assert (used(vendor_files()), used(own_files())) == (["stocks/p.csv"], ["strategies/b.csv"])
    data_folder(files | {"stocks/real.csv": PRICES})
    with pytest.raises(InputError, match=r"stocks/real.csv: .* never mixed"):
        vendor_files()


def test_too_many_files_are_refused(data_folder, monkeypatch):
    monkeypatch.setattr(inventory, "MAX_FILES", 1)
    data_folder({"stocks/a.csv": PRICES, "stocks/b.csv": PRICES})
    with pytest.raises(InputError, match="over the limit of 1 files"):
        vendor_files()
