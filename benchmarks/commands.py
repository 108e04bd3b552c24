"""The product's commands, run in their own process as a user runs them, and what each used."""

import json
import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).parents[1]
SCRATCH = PROJECT / "target" / "benchmarks"


@dataclass(frozen=True)
class Usage:
    seconds: float
    cpu_seconds: float
    peak_gib: float
    log: str

    def __str__(self) -> str:
        return f"{self.cpu_seconds:,.0f} CPU s, peak {self.peak_gib:.1f} GiB"


@dataclass(frozen=True)
class Study:
    data: Path
    warehouse: Path

    @classmethod
    def afresh(cls, name: str) -> "Study":
        """An empty warehouse. The data folder is kept between runs, less any own inputs."""
        study = cls(SCRATCH / name / "data", SCRATCH / name / "warehouse")
        for folder in (study.warehouse, study.data / "signals", study.data / "strategies"):
            shutil.rmtree(folder, ignore_errors=True)
        study.data.mkdir(parents=True, exist_ok=True)
        study.warehouse.mkdir()
        return study

    def run(self, program: str, *arguments: object) -> Usage:
        log = self.warehouse / "command.log"
        start = time.perf_counter()
        with log.open("w") as output:
            process = subprocess.Popen(
                [Path(sys.executable).with_name(program), *map(str, arguments)],
                cwd=PROJECT,
                env=os.environ
                | {
                    "ANOMALY_DATA": str(self.data),
                    "ANOMALY_WAREHOUSE": str(self.warehouse),
                    "DBT_TARGET_PATH": str(self.warehouse / "target"),
                },
                stdout=output,
                stderr=subprocess.STDOUT,
            )
            _, process.returncode, used = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        assert process.returncode == 0, log.read_text()[-6000:]
        peak_gib = used.ru_maxrss / 2 ** (30 if sys.platform == "darwin" else 20)
        return Usage(seconds, used.ru_utime + used.ru_stime, peak_gib, log.read_text())

    def publish(self, *arguments: str) -> Usage:
        usage = self.run("dbt", "build", *arguments)
        assert "Published" in usage.log, usage.log[-6000:]
        return usage

    def node_seconds(self) -> dict[str, float]:
        """How long each model, test and hook of the last dbt command took."""
        results = json.loads((self.warehouse / "target" / "run_results.json").read_text())
        return {node["unique_id"]: node["execution_time"] for node in results["results"]}
