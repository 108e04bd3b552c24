"""Nothing known on a day may change when everything after that day is deleted."""

import shutil

from support.building import build, copy_project
from support.look_ahead import CUT, differences, marts_of

# These need what a simulated market does not have, so real data covers them instead.
NEED_OTHER_FILES = set()


def test_every_mart_says_when_its_rows_are_known(tiny):
    for node in tiny.manifest()["nodes"].values():
        if node["resource_type"] == "model" and node["schema"] == "marts":
            meta = node["config"]["meta"]
            assert ("known_on" in meta) != ("full_sample" in meta), node["name"]


def test_deleting_the_future_changes_no_earlier_row(tiny, cut):
    changed, compared = differences(tiny, cut, through=CUT)
    assert changed == {}
    point_in_time = {mart.name for mart in marts_of(tiny.manifest()) if mart.known_on}
    assert {name for name, n_rows in compared.items() if n_rows} >= point_in_time - NEED_OTHER_FILES
    assert str(cut.sql("select max(date) from security_days").iat[0, 0].date()) == CUT


def test_a_clean_as_of_build_equals_deleting_and_publishes_under_its_own_name(tiny, cut, tmp_path):
    # Fits are keyed by their inputs, so sharing them saves time and hides no difference.
    shutil.copytree(cut.folder / "cache", tmp_path / "cache")
    as_of = build(tiny.data, tmp_path, vars={"as_of": CUT})
    about_the_files = {"build_info", "input_files", "data_quality", "coverage", "evidence_ledger"}
    marts = {mart.name for mart in marts_of(as_of.manifest())} - about_the_files
    changed, compared = differences(as_of, cut, only=marts)
    assert changed == {}
    assert set(compared) == marts
    assert (tmp_path / "anomalies_as_of_2012_10_17.duckdb").exists()
    assert (tmp_path / "parquet_as_of_2012_10_17" / "strategies.parquet").exists()
    assert not (tmp_path / "anomalies.duckdb").exists()


LEAKY_MODEL = """
{{ config(contract={'enforced': false}, meta={'known_on': 'month_end'}) }}
with months as (
    select security_id, last_day(date) as month_end, avg(close) as close
    from {{ ref('stg_stocks__daily_prices') }} group by all
    having max(date) >= month_end - 4
)
select security_id, month_end,
    close / avg(close) over (partition by security_id order by month_end) as honest,
    close / avg(close) over (partition by security_id) as leaky
from months
"""
LEAKY_YAML = """
models:
  - name: newcomer
    data_tests: [{anomaly_warehouse.grain: {arguments: {key: [security_id, month_end]}}}]
"""


def test_a_leak_in_a_new_mart_is_caught_unasked(tiny, cut, tmp_path):
    project = copy_project(tmp_path / "project")
    (project / "models" / "marts" / "newcomer.sql").write_text(LEAKY_MODEL)
    (project / "models" / "marts" / "newcomer.yml").write_text(LEAKY_YAML)
    first, second = (
        build(source.data, tmp_path / name, select="+newcomer", project=project)
        for name, source in (("first", tiny), ("second", cut))
    )
    changed, _ = differences(first, second, through=CUT)
    assert list(changed) == ["newcomer.leaky"]
