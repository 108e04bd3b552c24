import duckdb
import pytest

from anomaly_warehouse.readers.selection import vendor_files


@pytest.fixture
def data(tmp_path, monkeypatch):
    folder = tmp_path / "data"
    folder.mkdir()
    monkeypatch.setenv("ANOMALY_DATA", str(folder))
    monkeypatch.setenv("ANOMALY_WAREHOUSE", str(tmp_path / "warehouse"))
    return folder


@pytest.fixture
def read(data):
    """`read(reader, {name: text})` writes the files and gives the reader's rows."""

    def run(reader, files):
        for name, text in files.items():
            (data / name).parent.mkdir(exist_ok=True)
            (data / name).write_text(text)
        session = duckdb.connect()
        return reader(session, session.from_arrow(vendor_files())).df()

    return run
