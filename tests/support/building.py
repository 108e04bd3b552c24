"""Run dbt as a user does, and query what it built."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import duckdb

PROJECT = Path(__file__).parents[2]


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

    def dbt(self, *arguments, vars=None, project=PROJECT):
        """Run one dbt command on this warehouse. The result's stdout holds the log."""
        return subprocess.run(
            [
                Path(sys.executable).with_name("dbt"),
                *arguments,
                *(["--vars", json.dumps(vars)] if vars else []),
                "--no-use-colors",
                "--log-level-file=none",
            ],
            cwd=project,
            env=os.environ
            | {
                "ANOMALY_DATA": str(self.data),
                "ANOMALY_WAREHOUSE": str(self.folder),
                "DBT_TARGET_PATH": str(self.folder / "target"),
                "DBT_LOG_PATH": str(self.folder / "logs"),
            },
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )


def build(data, folder, *, select=None, vars=None, is_tested=True, project=PROJECT):
    """`dbt build` without unit tests, which do not depend on the data. It must pass."""
    warehouse = Warehouse(Path(folder), Path(data))
    skipped = ["unit_test"] if is_tested else ["unit_test", "test"]
    result = warehouse.dbt(
        "build",
        *(["--select", select, "--indirect-selection=cautious"] if select else []),
        *(f"--exclude-resource-type={kind}" for kind in skipped),
        vars=vars,
        project=project,
    )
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
