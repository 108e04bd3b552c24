"""Run dbt as a user does, and query what it built."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import duckdb

PROJECT = Path(__file__).parents[2]
PARSE_FILE = "partial_parse.msgpack"


@dataclass(frozen=True)
class Warehouse:
    folder: Path
    data: Path

    def connect(self):
        return duckdb.connect(self.folder / "build.duckdb", read_only=True)

    def sql(self, query, parameters=None):
        with self.connect() as connection:
            return connection.execute(query, parameters).df()

    def manifest(self):
        return json.loads((self.folder / "target" / "manifest.json").read_text())

    def nodes(self):
        """The models, seeds and tests by name, as the last dbt command compiled them."""
        return {node["name"]: node for node in self.manifest()["nodes"].values()}

    def start(self, *arguments, vars=None, project=PROJECT, env=None, preexec_fn=None):
        """Start one dbt command on this warehouse, with its log on the process's stdout."""
        target = self.folder / "target"
        target.mkdir(parents=True, exist_ok=True)
        # A copied warehouse may bring the parse of a project in another folder.
        (target / PARSE_FILE).unlink(missing_ok=True)
        if (cached := parse_cache(project, vars)).exists():
            shutil.copyfile(cached, target / PARSE_FILE)
        return subprocess.Popen(
            [
                Path(sys.executable).with_name("dbt"),
                *arguments,
                *(["--vars", json.dumps(vars)] if vars else []),
                f"--project-dir={project}",
                f"--profiles-dir={project}",
                "--no-use-colors",
                "--log-level-file=none",
            ],
            # With the same relative path in every profile, dbt can reuse its parse of the project.
            cwd=self.folder,
            env=os.environ
            | {
                "ANOMALY_DATA": str(self.data),
                "ANOMALY_WAREHOUSE": ".",
                "DBT_TARGET_PATH": str(target),
                "DBT_LOG_PATH": str(self.folder / "logs"),
            }
            | (env or {}),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            preexec_fn=preexec_fn,
        )

    def dbt(self, *arguments, vars=None, project=PROJECT, **options):
        """Run one dbt command to its end. The result's stdout holds the log."""
        process = self.start(*arguments, vars=vars, project=project, **options)
        log, _ = process.communicate()
        if (parsed := self.folder / "target" / PARSE_FILE).exists():
            cached = parse_cache(project, vars)
            cached.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(parsed, draft := cached.with_suffix(f".{process.pid}"))
            draft.replace(cached)
        return subprocess.CompletedProcess(process.args, process.returncode, log)


def parse_cache(project, vars):
    """Where dbt's parse for these settings is kept. dbt itself checks that it is current."""
    key = hashlib.sha256(json.dumps(vars or {}).encode()).hexdigest()[:16]
    return Path(project) / "target" / "test_parses" / key


def copy_project(folder):
    """A copy of the dbt project that a test may edit."""
    for name in ("models", "macros", "seeds", "python_models/models", "tests/generic"):
        shutil.copytree(PROJECT / name, folder / name)
    for name in ("dbt_project.yml", "profiles.yml"):
        shutil.copy(PROJECT / name, folder)
    return folder


def build(
    data, folder, *, select=None, vars=None, skipped=("unit_test",), project=PROJECT, env=None
):
    """A `dbt build` that must pass. Unit tests do not depend on the data, so most skip them."""
    warehouse = Warehouse(Path(folder), Path(data))
    result = warehouse.dbt(
        "build",
        *(["--select", select, "--indirect-selection=cautious"] if select else []),
        *(f"--exclude-resource-type={kind}" for kind in skipped),
        vars=vars,
        project=project,
        env=env,
    )
    (warehouse.folder / "build.log").write_text(result.stdout)
    assert result.returncode == 0, result.stdout[-6000:]
    return warehouse


def render(calls, folder):
    """{name: SQL} for {name: a Jinja expression}, from one dbt command."""
    text = "".join(f"\n@@{name}@@\n{{{{ {call} }}}}" for name, call in calls.items())
    warehouse = Warehouse(Path(folder), Path(folder))
    result = warehouse.dbt("compile", "--quiet", "--inline", text)
    assert result.returncode == 0, result.stdout[-6000:]
    parts = result.stdout.split("@@")[1:]
    return dict(zip(parts[::2], parts[1::2], strict=True))
