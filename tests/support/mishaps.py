"""Things that go wrong during a build, done in turn to one published warehouse."""

import hashlib
import resource
import shutil
import sqlite3
import time
import zipfile
from contextlib import closing

from support.building import Warehouse

# A short run that writes to the ledger and then publishes.
THE_END = ("build", "--select", "ledger_entries+", "--exclude-resource-type=unit_test")


def kill_at_line(process, text):
    assert any(text in line for line in process.stdout), f"the build never logged {text!r}"
    process.kill()
    return process.communicate()[0]


def kill_at_file(warehouse, pattern):
    shutil.rmtree(warehouse.folder / ".draft", ignore_errors=True)
    process = warehouse.start(*THE_END, "--quiet")
    while not any(warehouse.folder.glob(pattern)):
        assert process.poll() is None, f"the build never wrote {pattern}"
        time.sleep(0.002)
    process.kill()
    return process.communicate()[0]


def two_at_once(warehouse):
    first = warehouse.start("build")
    assert any("START" in line for line in first.stdout)
    second = warehouse.dbt("build")
    kill_at_line(first, "model main.security_days")
    return second.stdout


def full_disk(warehouse):
    """Writes fail beyond a size, which needs no privileges."""

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000_000, 20_000_000))

    return warehouse.dbt("build", "--fail-fast", preexec_fn=limit).stdout


def truncated_zip(warehouse):
    data = warehouse.folder.with_name("truncated")
    path = data / "stocks" / "prices" / "download.zip"
    path.parent.mkdir(parents=True)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("a.csv", "ticker,date,close\n" + "A,2020-01-02,1\n" * 100)
    path.write_bytes(path.read_bytes()[:-200])
    return Warehouse(warehouse.folder, data).dbt("build", "--select", "source_files+").stdout


# The first two need a warehouse that is fit to publish.
MISHAPS = {
    "killed writing the database": lambda w: kill_at_file(w, ".draft/anomalies.duckdb"),
    "killed writing Parquet": lambda w: kill_at_file(w, ".draft/parquet/*"),
    "killed writing the ledger": lambda w: kill_at_line(w.start(*THE_END), "main.ledger_entries"),
    "killed in the first hook": lambda w: kill_at_line(w.start("build"), "Concurrency"),
    "two at once, then killed in the panel": two_at_once,
    "full disk": full_disk,
    "truncated zip": truncated_zip,
}


def published(warehouse):
    files = [warehouse.folder / "anomalies.duckdb", *(warehouse.folder / "parquet").iterdir()]
    return {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


def ledger(warehouse):
    with closing(sqlite3.connect(warehouse.folder / "ledger.sqlite")) as connection:
        return connection.execute("select * from examinations order by entry").fetchall()


def suffer_all(warehouse):
    """For each mishap, its log and whether the published files and the ledger are as before."""
    files, rows = published(warehouse), ledger(warehouse)
    return {
        name: {
            "log": mishap(warehouse),
            "is_copy_whole": published(warehouse) == files,
            "is_ledger_whole": ledger(warehouse) == rows != [],
        }
        for name, mishap in MISHAPS.items()
    }
