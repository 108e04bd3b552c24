import itertools

import duckdb
import pytest

from anomaly_warehouse.readers.selection import vendor_files
from anomaly_warehouse.readers.stocks import LONG_PRICES
from anomaly_warehouse.readers.tables import read_table
from support.staging import Staging, compile_models, write_files


@pytest.fixture(scope="session")
def staging_nodes(tmp_path_factory):
    stocks = ["security_history", "fundamentals"]
    reports = ["quality__stocks", "coverage__stocks", "quality__own", "stg_own__metadata"]
    selection = [*reports, *(f"stg_stocks__{name}" for name in stocks)]
    return compile_models(tmp_path_factory.mktemp("compiled"), selection)


@pytest.fixture
def data_folder(tmp_path, monkeypatch):
    """`data_folder(files)` writes a new data folder and makes it the one that is read."""
    monkeypatch.setenv("ANOMALY_WAREHOUSE", str(tmp_path / "warehouse"))
    numbers = itertools.count()

    def write(files):
        folder = tmp_path / f"l'été [{next(numbers)}]"
        folder.mkdir()
        write_files(folder, files)
        monkeypatch.setenv("ANOMALY_DATA", str(folder))
        return folder

    return write


@pytest.fixture
def stage(staging_nodes, data_folder):
    def stage(files, **settings):
        data_folder(files)
        return Staging(staging_nodes, **settings)

    return stage


@pytest.fixture
def read_prices(data_folder):
    """`read_prices(content, name)` gives (ticker, ISO date, close) for one long price file."""
    connection = duckdb.connect(config={"threads": 1})

    def read(content, name="prices.csv"):
        data_folder({f"stocks/{name}": content})
        table = read_table(connection, connection.from_arrow(vendor_files()), "stocks", LONG_PRICES)
        return table.select("ticker, date::varchar, close").fetchall()

    return read
