"""What every mart owes its users, checked from the project's metadata."""

import re
import shutil

import duckdb


def marts(warehouse):
    nodes = warehouse.manifest()["nodes"]
    return {
        name: node
        for name, node in nodes.items()
        if node["resource_type"] == "model" and node["schema"] == "marts"
    }


def test_every_mart_has_a_contract_a_grain_and_finite_numbers(tiny):
    tests = {
        (node["attached_node"], node["test_metadata"]["name"])
        for node in tiny.manifest()["nodes"].values()
        if "test_metadata" in node
    }
    for name, node in marts(tiny).items():
        assert node["language"] == "sql", name
        assert node["contract"]["enforced"] or (name, "has_catalog_columns") in tests, name
        assert {(name, "grain"), (name, "finite")} <= tests, name


def test_dbt_docs_describes_every_column_of_every_mart(tiny):
    columns = tiny.sql("from duckdb_columns() where schema_name = 'marts'")
    for name, node in marts(tiny).items():
        described = {
            key for key, column in node["columns"].items() if column["description"].strip()
        }
        assert node["description"].strip(), name
        assert described == set(columns.column_name[columns.table_name == node["alias"]]), name


def test_the_published_file_stands_alone_with_flat_described_columns(tiny, tmp_path):
    copy = shutil.copy(tiny.folder / "anomalies.duckdb", tmp_path / "elsewhere.duckdb")
    with duckdb.connect(copy, read_only=True) as published:
        columns = published.sql("from duckdb_columns() where not internal").df()
        tables = published.sql("from duckdb_tables()").df()
    assert set(tables.table_name) == {node["name"] for node in marts(tiny).values()}
    assert set(tables.schema_name) == {"marts"}
    assert list(tables.table_name[tables.comment.fillna("") == ""]) == []
    assert list(columns.column_name[columns.comment.fillna("") == ""]) == []
    assert list(columns.column_name[columns.data_type.str.contains(r"\[|STRUCT|MAP|HUGE")]) == []


def test_each_parquet_file_holds_its_mart(tiny):
    for node in marts(tiny).values():
        file = tiny.folder / "parquet" / f"{node['name']}.parquet"
        counts = tiny.sql(
            f"select count(*), (select count(*) from '{file}') from marts.{node['name']}"
        )
        assert counts.iat[0, 0] == counts.iat[0, 1], node["name"]


def test_no_data_means_a_market_labelled_as_simulated(demo):
    assert demo.sql("select bool_and(is_simulated) from marts.strategies").iat[0, 0]
    assert list(demo.data.iterdir()) == []


def test_a_plain_build_runs_the_unit_tests_and_warns_of_nothing(demo):
    log = (demo.folder / "build.log").read_text()
    assert "START unit_test" in log
    assert "WARN=0" in log
    assert not re.search("deprecat|warning", log, re.IGNORECASE)


def test_coverage_says_yes_or_no_of_every_item(tiny):
    assert list(tiny.sql("from marts.coverage where is_available is null")["item"]) == []
