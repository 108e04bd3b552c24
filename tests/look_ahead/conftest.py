import json
import shutil

import pytest

from support.building import Warehouse
from support.look_ahead import CUT, cut_folder, plain_files_cut_at
from support.mishaps import suffer_all


@pytest.fixture(scope="session")
def cut(build_once, tiny):
    """The tiny market without its future, built over the whole one's warehouse.

    That warehouse first suffers every mishap, and the build has another number of threads. So a
    comparison with a clean build also shows recovery and determinism, for the price of one build.
    """

    def prepare(data):
        cut_folder(tiny.data, data, plain_files_cut_at(CUT))
        folder = shutil.copytree(tiny.folder, data.with_name("warehouse"))
        outcomes = suffer_all(Warehouse(folder, tiny.data))
        (folder / "mishaps.json").write_text(json.dumps(outcomes))

    return build_once("cut", prepare, skipped=("unit_test", "test"), env={"ANOMALY_THREADS": "1"})
