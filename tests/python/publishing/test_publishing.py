"""When a build may publish, and what a failed or killed one leaves."""

import json
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

from anomaly_warehouse.installing import files
from anomaly_warehouse.publishing import hooks

PARENTS = {
    "model.p.prices": [],
    "model.p.sorts": ["model.p.prices"],
    "model.p.own": [],
    "model.p.union": ["model.p.sorts", "model.p.own"],
    "test.p.grain": ["model.p.union"],
}
EVERYTHING = list(PARENTS)


class Project:
    """Plays dbt's part: fills each selected model's table with the number of the run."""

    def __init__(self, folder):
        self.folder, self.runs, self.users_nodes = folder, 0, {}
        self.packages, self.while_building = [], lambda: None
        (folder / "dbt_project.yml").write_text("vars: {min_leg_stocks: 5}")
        self.connection = duckdb.connect(folder / "build.duckdb")
        self.connection.execute(
            "create table catalog as select 'run' as characteristic, 'It''s' as description"
        )

    def run(self, selected, *, failed=(), is_killed=False, settings=None):
        self.runs += 1
        message = {
            "nodes": {
                name: {
                    "parents": parents, "checksum": "", "is_inlined": False,
                    "is_required": name in PARENTS,
                }
                for name, parents in (PARENTS | self.users_nodes).items()
            },
            "project": str(self.folder),
            "folders": self.packages,
            "settings": settings or {},
            "selected": selected,
            "passed": [name for name in selected if name not in failed],
            "failed": list(failed),
            "invocation": str(self.runs),
            "as_of": None,
            "catalog": "catalog",
            "marts": {
                f"model.p.{name}": {
                    "name": name, "relation": f'build.main."{name}"', "description": "A mart.",
                    "columns": {}, "columns_from_catalog": True,
                }
                for name in ("sorts", "union")
            },
        }  # fmt: skip
        hooks.before_run(self.connection, json.dumps(message))
        self.while_building()
        for name in selected:
            self.connection.execute(
                f'create or replace table "{name.split(".")[2]}" as select {self.runs} as run'
            )
        return None if is_killed else hooks.after_run(self.connection, json.dumps(message))

    def published(self):
        """The runs that sorts and union come from, which both copies must agree on."""
        with duckdb.connect(self.folder / "anomalies.duckdb", read_only=True) as database:
            found = [
                database.sql(
                    f"from marts.\"{name}\" union from '{self.folder}/parquet/{name}.parquet'"
                ).fetchall()
                for name in ("sorts", "union")
            ]
        return [run for [(run,)] in found]


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setenv("ANOMALY_WAREHOUSE", str(tmp_path))
    project = Project(tmp_path)
    assert project.run(EVERYTHING).startswith("Published 2 tables")
    return project


def test_a_failed_test_leaves_the_last_copy(project):
    assert project.run(EVERYTHING, failed=["test.p.grain"]).startswith("Not published")
    assert project.published() == [1, 1]


def test_untested_models_are_not_published_until_their_tests_pass(project):
    assert "such as grain" in project.run(EVERYTHING[:-1])
    assert project.run(["test.p.grain"]).startswith("Published")
    assert project.published() == [2, 2]


def test_a_selection_is_published_only_with_everything_downstream(project):
    assert project.run(["model.p.own"]).startswith("Not published")
    assert project.run(["model.p.own", "model.p.union", "test.p.grain"]).startswith("Published")
    assert project.published() == [1, 3]


def test_a_selection_cannot_publish_what_a_killed_run_left(project):
    project.run(["model.p.prices"], is_killed=True)
    assert project.run(["model.p.own", "model.p.union", "test.p.grain"]).startswith("Not published")
    assert project.published() == [1, 1]


def test_a_selection_cannot_mix_settings(project):
    message = project.run(["model.p.union", "test.p.grain"], settings={"min_leg_stocks": "1"})
    assert message.startswith("Not published")


def test_a_selection_cannot_mix_settings_from_the_project_file(project):
    (project.folder / "dbt_project.yml").write_text("vars: {min_leg_stocks: 1, day: 2015-12-31}")
    assert project.run(["model.p.union", "test.p.grain"]).startswith("Not published")


@pytest.mark.parametrize("edited", ["macros/a.sql", "package/jinja/a.sql", "library/b/c.py"])
@pytest.mark.parametrize("is_during_build", [False, True])
def test_a_selection_cannot_mix_code(project, monkeypatch, edited, is_during_build):
    path, package = project.folder / edited, project.folder / "package"
    for folder in (package, path.parent):
        folder.mkdir(parents=True, exist_ok=True)
    (package / "dbt_project.yml").write_text("macro-paths: [jinja]")
    project.packages = [str(package)]
    monkeypatch.setattr(files, "LIBRARY", project.folder / "library")
    path.write_text("before")
    if is_during_build:
        project.while_building = lambda: path.write_text("after")
    assert project.run(EVERYTHING).startswith("Published")
    path.write_text("after")
    assert project.run(["model.p.union", "test.p.grain"]).startswith("Not published")


def test_a_users_own_models_hold_nothing_up_but_their_tests_of_ours_do(project):
    project.users_nodes = {"model.mine.a": ["model.p.union"], "test.mine.b": ["model.mine.a"]}
    result = project.run([*EVERYTHING, "model.mine.a"], failed=["model.mine.a"])
    assert result.startswith("Published")
    project.users_nodes = {"test.mine.stricter": ["model.p.union"]}
    assert "such as stricter" in project.run(EVERYTHING)


def test_a_copy_that_someone_edited_is_written_afresh(project):
    with duckdb.connect(project.folder / "anomalies.duckdb") as database:
        database.execute("update marts.sorts set run = 99")
    project.run(["model.p.union", "test.p.grain"])
    assert project.published() == [1, 2]


def test_a_full_disk_leaves_the_last_copy_and_no_draft(project, monkeypatch):
    def write_text(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(Path, "write_text", write_text)
    with pytest.raises(OSError, match="No space"):
        project.run(EVERYTHING)
    assert project.published() == [1, 1]
    assert not (project.folder / ".draft").exists()


def test_a_kill_between_the_two_renames_is_undone_by_the_next_run(project):
    (project.folder / "parquet").rename(project.folder / ".retired-parquet")
    project.run(["model.p.prices"])
    assert project.published() == [1, 1]


def test_a_rebuild_succeeds_while_a_reader_holds_the_file(project):
    script = (
        "import duckdb, sys; c = duckdb.connect(sys.argv[1], read_only=True); print(flush=True);"
        "input(); print(c.execute('from marts.sorts').fetchone()[0])"
    )
    arguments = [sys.executable, "-c", script, project.folder / "anomalies.duckdb"]
    with subprocess.Popen(
        arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as reader:
        reader.stdout.readline()
        assert project.run(EVERYTHING).startswith("Published")
        assert reader.communicate("\n")[0].strip() == "1"
    assert project.published() == [2, 2]
