import pytest

from support.staging import Staging


@pytest.fixture(scope="module")
def stage_folder(tiny, tmp_path_factory):
    """`stage_folder(path)` runs the project's models on a data folder, as they are asked for."""

    def stage(folder, **settings):
        patch.setenv("ANOMALY_DATA", str(folder))
        return Staging(tiny.nodes(), **settings)

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ANOMALY_WAREHOUSE", str(tmp_path_factory.mktemp("warehouse")))
        yield stage
