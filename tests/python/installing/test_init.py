"""Writing and upgrading a study folder never costs the user a file."""

import random

import duckdb
import pytest
from click.testing import CliRunner

from anomaly_warehouse.cli import main
from anomaly_warehouse.errors import InputError
from anomaly_warehouse.installing import checks, files, study
from anomaly_warehouse.installing.study import RECORD, write_study
from anomaly_warehouse.publishing import copies

FIRST = {
    "dbt_project.yml": "name: ours\n",
    "models/kept.sql": "1",
    "models/changed.sql": "1",
    "models/dropped.sql": "1",
    "seeds/specs.csv": "a\n1\n",
}
SECOND = {name: text for name, text in FIRST.items() if "dropped" not in name} | {
    "models/changed.sql": "2",
    "models/added.sql": "2",
}


def fill(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


def contents(folder):
    return {name: (folder / name).read_text() for name in files.project_files(folder)}


@pytest.fixture
def folder(tmp_path):
    write_study(fill(tmp_path / "first", FIRST), tmp_path / "study")
    return tmp_path / "study"


@pytest.fixture
def second(tmp_path):
    return fill(tmp_path / "second", SECOND)


def test_an_upgrade_brings_the_release_and_keeps_edits(folder, second):
    mine = {"seeds/specs.csv": "a\n9\n", "models/mine.sql": "9"}
    fill(folder, mine)
    assert write_study(second, folder).edited == ["seeds/specs.csv"]
    assert contents(folder) == SECOND | mine


@pytest.mark.parametrize("name", ["models/changed.sql", "models/dropped.sql", "models/added.sql"])
def test_a_conflict_changes_nothing_until_the_user_decides(folder, second, name):
    fill(folder, {name: "mine"})
    with pytest.raises(InputError, match=name):
        write_study(second, folder)
    assert contents(folder) == FIRST | {name: "mine"}
    write_study(second, folder, keep_edits=True)
    assert not write_study(second, folder).written
    assert contents(folder) == SECOND | {name: "mine"}


def test_deleting_a_file_undoes_its_edit_and_line_endings_are_no_edit(folder, second):
    (folder / "seeds/specs.csv").unlink()
    fill(folder, {"dbt_project.yml": "name: ours\r\n"})
    assert write_study(second, folder).edited == []
    assert contents(folder) == SECOND


def test_an_interrupted_upgrade_is_finished_by_the_next(folder, second, monkeypatch):
    write = study._write

    def write_until_full(path, content):
        if path.name == RECORD:
            raise OSError("No space left on device")
        write(path, content)

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(study, "_write", write_until_full)
        write_study(second, folder)
    write_study(second, folder)
    assert contents(folder) == SECOND


def test_no_history_of_edits_and_releases_loses_a_users_text(tmp_path):
    draw = random.Random(0)
    names, mine = [f"models/{letter}.sql" for letter in "abcde"], {}
    for step in range(40):
        release = {name: str(draw.randrange(2)) for name in draw.sample(names, 4)}
        write_study(fill(tmp_path / str(step), release), tmp_path / "study", keep_edits=True)
        assert contents(tmp_path / "study") == release | mine
        name = draw.choice(names)
        if mine.pop(name, None):
            (tmp_path / "study" / name).unlink()
        else:
            mine[name] = f"mine {step}"
            fill(tmp_path / "study", mine)


def test_a_folder_with_data_keeps_it_and_its_own_ignore_list(tmp_path, second):
    mine = {"data/signals/a.csv": "1", ".gitignore": "mine"}
    write_study(second, fill(tmp_path / "study", mine))
    assert {name: (tmp_path / "study" / name).read_text() for name in mine} == mine


def test_licensed_data_is_kept_out_of_git(folder):
    assert {"/data/", "/warehouse/"} <= set((folder / ".gitignore").read_text().split())


@pytest.mark.parametrize(
    ("texts", "cause"),
    [({"dbt_project.yml": "name: mine"}, "as a package"), ({RECORD: "[1"}, "damaged")],
)
def test_an_unfit_folder_is_refused_untouched(tmp_path, texts, cause):
    result = CliRunner().invoke(main, ["init", str(fill(tmp_path, texts)), "--keep-edits"])
    assert result.exit_code == 1
    assert cause in result.output
    assert [path.name for path in tmp_path.iterdir()] == list(texts)


def test_a_build_stops_until_the_study_is_upgraded(folder, second, monkeypatch):
    monkeypatch.setattr(files, "INSTALLED_PROJECT", second)
    assert "anomalies init" in next(checks.release_faults(folder, is_package=False))
    write_study(second, fill(folder, {"models/kept.sql": "mine"}))
    assert list(checks.release_faults(folder, is_package=True)) == []


@pytest.mark.parametrize("place", [".", "dbt_packages/anomaly_warehouse"])
def test_a_copied_project_may_not_load_the_originals_seeds(tmp_path, second, monkeypatch, place):
    monkeypatch.setattr(files, "INSTALLED_PROJECT", second)
    copy, is_package = tmp_path / "copy", place != "."
    here = fill(copy / place, SECOND)
    assert list(checks.folder_faults(copy, [here], is_package=is_package)) == []
    [fault] = checks.folder_faults(copy, [here, tmp_path / "original"], is_package=is_package)
    assert "--no-partial-parse" in fault


def test_a_package_must_match_the_library_in_code_but_not_in_seeds(tmp_path, second, monkeypatch):
    monkeypatch.setattr(files, "INSTALLED_PROJECT", second)
    package = fill(tmp_path / "package", SECOND | {"seeds/specs.csv": "mine"})
    assert list(checks.release_faults(package, is_package=True)) == []
    fill(package, {"models/kept.sql": "older"})
    assert "models/kept.sql" in next(checks.release_faults(package, is_package=True))


def test_a_users_model_may_replace_one_of_ours_only_if_ours_is_off():
    parents = {"model.anomaly_warehouse.panel": ["model.mine.filings"], "model.mine.filings": []}
    assert list(checks.name_faults(parents)) == []
    parents["model.anomaly_warehouse.filings"] = []
    assert "your model.mine.filings" in next(checks.name_faults(parents))


def test_publishing_may_not_replace_the_users_database_or_parquet_files(tmp_path):
    fill(tmp_path, {"parquet/mine.parquet": "mine"})
    with duckdb.connect(tmp_path / "anomalies.duckdb") as connection:
        database, parquet = copies.obstacles(connection, tmp_path)
    assert "The profile opens" in database
    assert "no build wrote" in parquet
