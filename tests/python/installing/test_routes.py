"""A wheel, a git address and a dbt package, each used outside the checkout as the manual says."""

import json
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import duckdb
import pytest

from anomaly_warehouse.installing.files import checksums
from support.building import PROJECT
from support.installing import pip_install, run, users_environment


def manual_blocks(page, language):
    text = (PROJECT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def add_characteristic(project):
    [macro] = [x for x in manual_blocks("characteristics.md", "sql") if "extra_char" in x]
    (project / "macros").mkdir(exist_ok=True)
    (project / "macros" / "my_characteristics.sql").write_text(macro)


def installed(target, source):
    result = pip_install(target, "--no-index", "--no-build-isolation", source)
    assert result.returncode == 0, result.stderr
    return users_environment(target)


def refusal(project, env, selection):
    """What a build that must not begin says."""
    result = subprocess.run(
        ["dbt", "build", "--select", selection],
        cwd=project,
        env=env,
        capture_output=True,
        text=True,
    )
    assert result.returncode != 0
    assert "START sql" not in result.stdout
    return " ".join(result.stdout.split())


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository, with a user's private file lying in it."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("analyses", "docs", "macros", "models", "python_models", "seeds", "tests"):
        shutil.copytree(PROJECT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for path in PROJECT.glob("[!.]*.*"):
        if path.is_file():
            shutil.copy(path, folder)
    run("git", "init", "--quiet", "--initial-branch=main", cwd=folder)
    run("git", "add", ".", cwd=folder)
    identity = ["-c", "user.name=test", "-c", "user.email=test", "-c", "commit.gpgsign=false"]
    run("git", *identity, "commit", "--quiet", "--message=All", cwd=folder)
    (folder / "licensed").mkdir()
    (folder / "licensed" / "prices.csv").write_text("private")
    return folder


@pytest.fixture(scope="module")
def from_git(repository, tmp_path_factory):
    return installed(tmp_path_factory.mktemp("from_git"), f"git+{repository.as_uri()}")


@pytest.fixture(scope="module")
def from_wheel(repository, tmp_path_factory):
    """The wheel is built from the source archive, so both must hold the project."""
    folder = tmp_path_factory.mktemp("from_wheel")
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", folder, cwd=repository)
    with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
        assert not [name for name in archive.getnames() if "licensed" in name]
        archive.extractall(folder / "source", filter="data")
    [source] = (folder / "source").iterdir()
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=source)
    return installed(folder / "target", next(folder.glob("*.whl")))


def test_a_wheel_and_a_git_address_install_the_same_files(from_wheel, from_git, tmp_path):
    def library(env):
        return checksums(Path(env["PYTHONPATH"], "anomaly_warehouse"), ["**/*.[!p]*", "**/*.py"])

    assert library(from_wheel) == library(from_git)
    run("anomalies", "init", "study", cwd=tmp_path, env=from_git)
    assert checksums(tmp_path / "study") == checksums(PROJECT)


def test_a_study_has_every_file_that_dbt_reads_in_the_checkout(from_wheel, tiny, tmp_path):
    run("anomalies", "init", ".", cwd=tmp_path, env=from_wheel)
    manifest = tiny.manifest()
    paths = {
        path.removeprefix("anomaly_warehouse://")
        for kind in ("nodes", "macros", "docs", "unit_tests", "exposures", "sources")
        for node in manifest[kind].values()
        for path in (node["original_file_path"], node.get("patch_path"))
        if path and node["package_name"] == "anomaly_warehouse"
    }
    assert len(paths) > 300
    assert [path for path in paths if not (tmp_path / path).exists()] == []


def test_a_study_builds_with_its_edits_and_stops_once_outdated(from_wheel, tiny, tmp_path):
    run("anomalies", "init", "my study", cwd=tmp_path, env=from_wheel)
    study = tmp_path / "my study"
    shutil.copytree(tiny.data / "macro", study / "data" / "macro")
    add_characteristic(study)
    seed = study / "seeds" / "panel" / "exit_payoffs.csv"
    seed.write_text(seed.read_text().replace("-0.30", "-0.45"))
    selection = "+input_files characteristic_catalog exit_payoffs"
    run("dbt", "build", "--select", selection, cwd=study, env=from_wheel)
    with duckdb.connect(study / "warehouse" / "build.duckdb") as built:
        assert ("macro/vix.csv",) in built.sql("select file_name from marts.input_files").fetchall()
        assert len(built.sql("from seeds.exit_payoffs where payoff = -0.45")) == 1
        assert ("cash_buildup",) in built.sql(
            "select characteristic from marts.characteristic_catalog"
        ).fetchall()

    record = json.loads((study / ".anomalies.json").read_text())
    (study / ".anomalies.json").write_text(json.dumps(record | {"profiles.yml": "an older one"}))
    log = refusal(study.rename(tmp_path / "moved"), from_wheel, selection)
    assert "run: anomalies init" in log
    assert "was moved or copied" in log


def test_as_a_package_it_takes_the_users_models_and_settings(from_git, repository, tiny, tmp_path):
    for block in manual_blocks("install.md", "(?:yaml|sql)"):
        path = tmp_path / block.split()[1]
        path.parent.mkdir(exist_ok=True)
        with path.open("a") as file:
            file.write(block.replace("URL", repository.as_uri()).replace("REVISION", "main"))
    project = tmp_path / "dbt_project.yml"
    project.write_text(project.read_text().replace("min_leg_stocks: 5", "as_of: 2010-12-31"))
    add_characteristic(tmp_path)
    shutil.copytree(tiny.data / "macro", tmp_path / "data" / "macro")
    (tmp_path / "seeds").mkdir()
    (tmp_path / "seeds" / "exit_payoffs.csv").write_text("exit_class,payoff\ndistressed,-1\n")
    (tmp_path / "models" / "horizon.sql").write_text("select 'mine' as owner")
    with duckdb.connect(tmp_path / "mine.duckdb") as mine:
        mine.execute("create table own_files as select 'mine' as owner")

    run("dbt", "deps", cwd=tmp_path, env=from_git)
    selection = "+input_files +value_characteristics horizon +input_macro"
    log = run("dbt", "build", "--select", selection, cwd=tmp_path, env=from_git)

    assert "Not published" in log
    with duckdb.connect(tmp_path / "mine.duckdb") as mine:
        assert mine.sql("from own_files union all from horizon").fetchall() == [("mine",)] * 2
        assert ("book_to_market", 1) in mine.sql("from value_characteristics").fetchall()
        catalog = mine.sql("select characteristic from anomalies_marts.characteristic_catalog")
        assert ("cash_buildup",) in catalog.fetchall()
        last_day = mine.sql("select max(date)::text from anomalies_input.input_macro")
        assert last_day.fetchall() == [("2010-12-31",)]
    parents = json.loads((tmp_path / "target" / "manifest.json").read_text())["parent_map"]
    assert "seed.mine.exit_payoffs" in parents["model.anomaly_warehouse.security_exits"]
