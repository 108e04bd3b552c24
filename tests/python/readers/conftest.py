import itertools

import duckdb
import pytest

from anomaly_warehouse.readers.inventory import OWN_FOLDERS
from anomaly_warehouse.readers.selection import own_files, vendor_files
from anomaly_warehouse.readers.stocks import LONG_PRICES
from anomaly_warehouse.readers.tables import read_table
from support.staging import Staging
from support.typed_rows import write_files


@pytest.fixture(scope="session")
def staging_nodes(tiny):
    return tiny.nodes()


@pytest.fixture(scope="session")
def connection():
    return duckdb.connect(config={"threads": 1})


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
def read(data_folder, connection):
    """`read(files, layout, columns)` gives the sorted rows of files in one folder."""

    def read(files, layout, columns="*"):
        data_folder(files)
        folder = next(iter(files)).split("/")[0]
        listed = connection.from_arrow(own_files() if folder in OWN_FOLDERS else vendor_files())
        table = read_table(connection, listed, folder, layout)
        return table.select(columns).order("all").fetchall()

    return read


@pytest.fixture
def read_prices(read):
    """`read_prices(content, name)` gives (ticker, ISO date, close) for one long price file."""

    def read_prices(content, name="prices.csv"):
        return read({f"stocks/{name}": content}, LONG_PRICES, "ticker, date::varchar, close")

    return read_prices
