"""Builds that the tests share. Each is made once, whatever the number of workers.

The larger ones wait for `tiny`, which leaves them dbt's parse and numba's compiled code.
"""

import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock

from support.building import Warehouse, build

# The first three files start a shared build each, and the last waits for the slowest of them.
TURNS = {
    "look_ahead/test_deleted_future.py": -3,
    "simulation/test_truth_is_recovered.py": -2,
    "real_data/test_momentum.py": -1,
    "look_ahead/test_mishaps.py": 1,
}


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: TURNS.get("/".join(item.path.parts[-2:]), 0))


@pytest.fixture(scope="session")
def shared_data():
    folder = os.environ.get("ANOMALY_SHARED_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("real data is not distributed: set ANOMALY_SHARED_DATA to a folder of it")
    return Path(folder)


@pytest.fixture(scope="session")
def build_once(tmp_path_factory, worker_id):
    """`build_once(name, write_data, **options)` gives a build shared by all workers.

    ANOMALY_TEST_<NAME> names a warehouse folder to use instead, and ANOMALY_TEST_<NAME>_DATA
    its data.
    """
    root = tmp_path_factory.getbasetemp()
    root = root if worker_id == "master" else root.parent

    def get(name, write_data, **options):
        data, folder = root / name / "data", root / name / "warehouse"
        if ready := os.environ.get(f"ANOMALY_TEST_{name.upper()}"):
            ready_data = os.environ.get(f"ANOMALY_TEST_{name.upper()}_DATA", data)
            return Warehouse(Path(ready), Path(ready_data))
        with FileLock(root / f"{name}.lock"):
            if not data.exists():
                data.mkdir(parents=True)
                write_data(data)
                build(data, folder, **options)
                (root / name / "passed").touch()
        assert (root / name / "passed").exists(), f"the {name} build failed in an earlier test"
        return Warehouse(folder, data)

    return get


@pytest.fixture(scope="session")
def tiny(build_once):
    """Everything, on the smallest simulated market with own signals, backtests and a panel."""
    from anomaly_warehouse.simulation import write_market
    from support.own_inputs import write_own_inputs

    def write_data(data):
        write_market(data, size="tiny", format="stocks", seed=0)
        write_own_inputs(data)

    return build_once("tiny", write_data)


@pytest.fixture(scope="session")
def demo(build_once, tiny):
    """A plain `dbt build`, unit tests included, on an empty data folder: the demo market."""
    return build_once("demo", lambda data: None, skipped=())


@pytest.fixture(scope="session")
def real(build_once, shared_data, tiny):
    """Everything, on US prices of 2005 to 2024 with the French, OSAP, JKP and macro files."""

    def write_data(data):
        for name in ("french", "osap", "jkp", "macro"):
            shutil.copytree(shared_data / name, data / name, copy_function=shutil.copyfile)
        prices = data / "stocks" / "prices"
        prices.mkdir(parents=True)
        shutil.copyfile(
            shared_data / "us_prices_2005_2024" / "prices.parquet", prices / "us.parquet"
        )
        funds = "DIA DJIA EEM EFA GLD IWM QQQ SLV SPY TLT USO VEU VOO XLF XLK BRK"
        rows = "".join(f"{ticker},other\n" for ticker in funds.split())
        (data / "stocks" / "securities.csv").write_text(f"ticker,security_type\n{rows}")

    return build_once("real", write_data)
