"""`anomalies report`, without a browser."""

import os
import re
import shutil

import duckdb
import pytest

from anomaly_warehouse.report import queries
from support.browsing import marts_read, publish, run_report
from support.building import PROJECT


@pytest.fixture(scope="module")
def empty_copy(tiny, tmp_path_factory):
    database = tmp_path_factory.mktemp("empty") / "anomalies.duckdb"
    publish(tiny, database, lambda mart, columns: mart == "build_info")
    return database


def test_the_exposure_lists_exactly_the_marts_that_the_report_reads(tiny):
    exposure = tiny.manifest()["exposures"]["exposure.anomaly_warehouse.report"]
    assert {node.split(".")[-1] for node in exposure["depends_on"]["nodes"]} == marts_read()


def test_the_page_uses_every_mart_that_it_is_given():
    assets = PROJECT / "python_models/anomaly_warehouse/report/assets"
    scripts = "".join(path.read_text() for path in assets.rglob("*.js"))
    assert {*queries.WHOLE, *queries.BY_STRATEGY} <= set(re.findall(r'\("(\w+)"', scripts))


def test_without_a_published_copy_it_says_what_to_run(tmp_path):
    result = run_report(tmp_path / "nowhere")
    assert result.exit_code == 1
    assert "anomalies.duckdb does not exist. Run `dbt build`" in result.output
    assert not (tmp_path / "nowhere").exists()


def test_an_as_of_copy_has_a_report_of_its_own(empty_copy, tmp_path):
    shutil.copyfile(empty_copy, tmp_path / "anomalies_as_of_2015_12_31.duckdb")
    assert "Published there: anomalies_as_of_2015_12_31.duckdb" in run_report(tmp_path).output
    assert "{as_of: 2014-12-31}" in run_report(tmp_path, "--as-of", "2014-12-31").output
    assert run_report(tmp_path, "--as-of", "../2015").exit_code == 2

    output = run_report(tmp_path, "--as-of", "2015-12-31").output
    assert [path.name for path in tmp_path.glob("*.html")] == ["report_as_of_2015_12_31.html"]
    for name in ("report", "anomalies", "parquet"):
        assert str(tmp_path / f"{name}_as_of_2015_12_31") in output
    assert "simulated market" in output


def test_a_failure_leaves_the_last_report_whole(empty_copy, tmp_path, monkeypatch):
    database, report = tmp_path / "anomalies.duckdb", tmp_path / "report.html"
    report.write_text("the last report")

    def assert_fails(message):
        result = run_report(tmp_path)
        assert result.exit_code == 1
        assert message in result.output
        assert report.read_text() == "the last report"
        assert set(tmp_path.iterdir()) == {database, report}

    def fill_the_disk(descriptor):
        raise OSError(28, "No space left on device")

    database.write_text("not a database")
    assert_fails("anomalies.duckdb cannot be read")
    shutil.copyfile(empty_copy, database)
    monkeypatch.setattr(os, "fsync", fill_the_disk)
    assert_fails("report.html cannot be written: No space left on device")
    with duckdb.connect(database) as connection:
        connection.execute("drop table marts.decay_summary")
    assert_fails("decay_summary does not exist")


def test_a_flood_of_flagged_values_is_cut_short_but_still_counted():
    with duckdb.connect() as connection:
        connection.execute(
            """
            create table data_quality as
            select 'stocks' as source, null::varchar as file_name, 'odd' as reason,
                'flagged' as action, 1::bigint as n_rows, i::varchar as security_id,
                date '2020-01-31' as date, 'x' as detail
            from range(5000) as t(i)
            """
        )
        rows = connection.sql(queries.WHOLE["data_quality"]).df()
    assert len(rows) == queries.MAX_FLAGGED_VALUES + 1
    assert rows.n_rows.sum() == 5000
