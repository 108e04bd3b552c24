"""A var that nothing reads stops a build of the root project."""

import json

import duckdb
import pytest

from anomaly_warehouse.publishing import hooks


@pytest.fixture
def faults(tmp_path, monkeypatch):
    monkeypatch.setenv("ANOMALY_WAREHOUSE", str(tmp_path / "warehouse"))
    for name, text in {
        "models/ours.sql": "{{ var('as_of') }} {{ bounded_var('n_draws', 9, 1, 99) }}",
        "models/mine.yml": 'meta: "{{ var( "my own", 1) }}"',
        "dbt_packages/other/macros/zone.sql": "{{ var('other:zone') }} {{ env_var('home') }}",
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    def faults(given, declared=None, is_package=False):
        (tmp_path / "dbt_project.yml").write_text(json.dumps({"vars": declared}))
        run = {"project": str(tmp_path), "nodes": {}, "folders": [], "is_package": is_package}
        with duckdb.connect() as connection:
            return hooks.check_surroundings(connection, json.dumps(run | {"settings": given}))

    return faults


def test_a_misspelt_var_is_named_with_the_nearest_one(faults):
    message = "reads the var n_draw. Did you mean n_draws?"
    assert message in faults({"n_draw": "5"})
    assert message in faults({}, declared={"n_draw": 5})
    assert "reads the var home." in faults({"home": "5"})


def test_the_vars_of_a_user_and_of_their_packages_pass(faults):
    assert faults({"as_of": None, "my own": "2"}, {"other:zone": "UTC", "other": {"x": 1}}) == ""


def test_as_a_package_it_leaves_the_users_vars_alone(faults):
    assert faults({"n_draw": "5"}, is_package=True) == ""
