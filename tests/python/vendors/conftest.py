import pytest

from support.building import Warehouse
from support.staging import Staging, compile_models
from support.typed_rows import write_files

REPORTS = ["quality__sharadar", "quality__crsp", "coverage__sharadar", "coverage__crsp"]


@pytest.fixture(scope="session")
def vendor_warehouse(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compiled")
    return Warehouse(folder, folder)


@pytest.fixture(scope="session")
def vendor_nodes(vendor_warehouse):
    selection = ["characteristics", "characteristic_catalog", "stg_sharadar__pools", *REPORTS]
    return compile_models(vendor_warehouse.folder, selection)


@pytest.fixture(scope="module")
def open_folder(vendor_nodes, tmp_path_factory):
    """`open_folder(path)` reads a data folder. Later models are built as they are asked for."""

    def open_folder(folder, *models):
        patch.setenv("ANOMALY_DATA", str(folder))
        staging = Staging(vendor_nodes)
        for model in ("source_files", *models):
            staging.ref(model)
        return staging

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ANOMALY_WAREHOUSE", str(tmp_path_factory.mktemp("warehouse")))
        yield open_folder


@pytest.fixture(scope="module")
def load(open_folder, tmp_path_factory):
    """`load(vendor folder, {file: text}, *models)` builds the models from hand-typed files."""

    def load(vendor, files, *models):
        folder = tmp_path_factory.mktemp("data")
        write_files(folder / vendor, files)
        return open_folder(folder, *models)

    return load
