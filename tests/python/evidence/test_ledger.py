import json
import sqlite3
import subprocess
import sys
from datetime import date

import pandas as pd
import pytest
from click.testing import CliRunner

from anomaly_warehouse.cli import main
from anomaly_warehouse.errors import InputError
from anomaly_warehouse.evidence import ledger, looks, samples

RETURNS = [0.01, -0.02, 0.03, 0.01]
SEALED = samples.declared("late", "Sealed", None, date(2020, 3, 15), None)


@pytest.fixture(autouse=True)
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("ANOMALY_WAREHOUSE", str(tmp_path))
    return tmp_path / "ledger.sqlite"


def examine(returns=RETURNS, declared=(), **changes):
    """The ledger's entries after one more examination."""
    months = pd.date_range("2020-01-31", periods=len(returns), freq="ME")
    examination = {
        "study": "decay", "subject": "own:it's", "settings": "{}", "data": "own",
        "is_simulated": False, "first_date": "2020-01-01", "last_date": str(months[-1].date()),
    }  # fmt: skip
    results = pd.DataFrame({"subject": "own:it's", "date": months, "value": returns})
    with ledger.opened() as connection:
        looks.record(connection, [examination | changes], looks.Checksums(results), declared)
        return ledger.rows(connection, "examinations")


def summary(entries):
    return [(entry["look"], entry["n_earlier_looks"]) for entry in entries]


def declare(*declared):
    with ledger.opened() as connection:
        return samples.in_force(connection, declared)


def test_a_rerun_is_no_new_look_even_with_other_rounding():
    examine()
    assert summary(examine([value + 1e-13 for value in RETURNS])) == [(1, 0)]


def test_new_months_extend_a_look():
    examine()
    examine([*RETURNS, 0.5])
    assert summary(examine([*RETURNS, 0.5])) == [(1, 0), (1, 0)]


@pytest.mark.parametrize(
    "change",
    [
        {"settings": '{"k": 2}'},
        {"study": "regimes"},
        {"first_date": "2020-02-01"},
        {"returns": RETURNS[:-1]},
        {"returns": [0.01, -0.02, 0.031, 0.01]},
        {"returns": [-0.02, 0.01, 0.03, 0.01, 0.5]},
    ],
)
def test_other_settings_dates_or_history_are_a_new_look(change):
    examine()
    examine(**change)
    assert summary(examine()) == [(1, 0), (2, 1)]


def test_looks_at_other_dates_or_a_simulation_do_not_count():
    examine(RETURNS[:2])
    examine(is_simulated=True)
    assert summary(examine(first_date="2020-03-01"))[-1] == (3, 0)


def test_an_entry_names_the_samples_that_it_saw_and_those_withheld():
    holdout = samples.declared("check", "holdout", "own", date(2020, 2, 1), date(2020, 2, 1))
    elsewhere = samples.declared("stocks", "holdout", "stocks", None, None)
    [entry] = examine(declared=[holdout, elsewhere, SEALED])
    assert json.loads(entry["samples"]) == {"check": "holdout"}
    assert json.loads(entry["withheld"]) == [["2020-03-01", "9999-12-31"]]


def test_a_seal_outlives_its_row_until_it_is_opened():
    declare(SEALED)
    assert declare() == [SEALED]
    assert CliRunner().invoke(main, ["unseal", "late"], input="n\n").exit_code == 1
    assert declare() == [SEALED]
    assert CliRunner().invoke(main, ["unseal", "late", "--yes"]).exit_code == 0
    assert [sample.status for sample in declare(SEALED)] == ["holdout"]
    assert "is not sealed" in CliRunner().invoke(main, ["unseal", "late", "--yes"]).output


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (("late", "holdout", None, date(2020, 3, 1), None), "anomalies unseal"),
        (("late", "sealed", None, date(2021, 3, 1), None), "cannot change"),
        (("other", "closed", None, None, None), "needs a status"),
        (("other", "sealed", "stock", None, None), "needs data"),
        (("other", "sealed", None, date(2021, 3, 1), date(2020, 3, 1)), "ends before"),
    ],
)
def test_a_wrong_declaration_is_refused(row, cause):
    declare(SEALED)
    with pytest.raises(InputError, match=cause):
        declare(samples.declared(*row))


@pytest.mark.parametrize("change", ["delete from examinations", "update examinations set look = 9"])
def test_entries_cannot_be_changed(path, change):
    examine()
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sqlite3.connect(path).execute(change)


def test_a_kill_in_the_middle_of_a_write_loses_nothing_earlier():
    declare(SEALED)
    script = (
        "import os; from anomaly_warehouse.evidence import ledger, samples\n"
        "with ledger.opened() as connection: samples.unseal(connection, 'late'); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 9
    assert declare() == [SEALED]


def test_a_newer_or_damaged_file_is_refused_untouched(path):
    examine()
    sqlite3.connect(path).execute("pragma user_version = 2")
    for content, cause in ((path.read_bytes(), "needs a newer"), (b"x" * 999, "not a database")):
        path.write_bytes(content)
        with pytest.raises(InputError, match=cause):
            examine()
        assert path.read_bytes() == content
