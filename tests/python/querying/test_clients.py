"""The published file, alone in another folder, as other clients see it."""

import json
import shutil
import sys

import duckdb
import pytest

from anomaly_warehouse.questions import plain_sql, questions
from support.installing import pip_install, run, users_environment

OLD_CLIENT = """
import duckdb, json
connection = duckdb.connect("copy.duckdb", read_only=True)
queries = json.load(open("sql.json"))
answers = {name: connection.execute(sql).fetchall() for name, sql in queries.items()}
print(json.dumps([duckdb.__version__, answers], default=str))
"""
SQLALCHEMY_CLIENT = """
import json, warnings
import sqlalchemy as sa
warnings.simplefilter("ignore")
engine = sa.create_engine(
    "duckdb:///copy.duckdb",
    connect_args={"read_only": True, "config": {"enable_external_access": False}},
)
table = sa.Table("strategy_returns", sa.MetaData(), schema="marts", autoload_with=engine)
with engine.connect() as connection:
    total = connection.execute(sa.select(sa.func.sum(table.c.gross_return))).scalar()
    try:
        connection.execute(sa.text("select * from read_text('note.txt')"))
    except sa.exc.DBAPIError as error:
        refusal = str(error)
tables = sa.inspect(engine).get_table_names("marts")
print(json.dumps([sa.__version__, tables, table.c.gross_return.comment, total, refusal]))
"""


@pytest.fixture(scope="module")
def elsewhere(tiny, tmp_path_factory):
    folder = tmp_path_factory.mktemp("elsewhere")
    shutil.copy(tiny.folder / "anomalies.duckdb", folder / "copy.duckdb")
    return folder


def client(script, folder, target, *packages):
    result = pip_install(target, "--only-binary=:all:", "--retries=1", *packages)
    if "No matching distribution" in result.stderr:
        pytest.skip(f"no package index that has {packages} for this Python is reachable")
    assert result.returncode == 0, result.stderr
    return json.loads(run(sys.executable, "-c", script, cwd=folder, env=users_environment(target)))


def test_duckdb_1_1_reads_every_table_and_answers_every_question(elsewhere, tmp_path):
    with duckdb.connect(elsewhere / "copy.duckdb", read_only=True) as current:
        tables = [
            name for (name,) in current.sql("select table_name from duckdb_tables()").fetchall()
        ]
        queries = {
            name: f'select count(*), min(columns(*)), max(columns(*)) from marts."{name}"'
            for name in tables
        }
        queries["descriptions"] = (
            "select table_name, column_name, comment from duckdb_columns()"
            " where schema_name = 'marts' order by all"
        )
        for name, path in questions().items():
            queries[name] = f"select count(*) from (\n{plain_sql(path, {})}\n)"
        expected = {name: current.execute(sql).fetchall() for name, sql in queries.items()}
    (elsewhere / "sql.json").write_text(json.dumps(queries))
    version, answers = client(OLD_CLIENT, elsewhere, tmp_path, "duckdb==1.1.3")
    assert version == "1.1.3"
    assert len(tables) > 50
    assert answers == json.loads(json.dumps(expected, default=str))


@pytest.mark.parametrize(
    ("version", "driver"),
    [("1.4.54", "duckdb-engine==0.17.0"), ("2.1.10", "duckdb-sqlalchemy==1.5.6.5")],
)
def test_sqlalchemy_finds_the_marts_and_no_other_file(tiny, elsewhere, tmp_path, version, driver):
    (elsewhere / "note.txt").write_text("private")
    found, tables, comment, total, refusal = client(
        SQLALCHEMY_CLIENT, elsewhere, tmp_path, f"sqlalchemy=={version}", driver
    )
    assert found == version
    assert set(tables) == {path.stem for path in (tiny.folder / "parquet").glob("*.parquet")}
    assert "before costs" in comment
    expected = tiny.sql("select sum(gross_return) from marts.strategy_returns").iat[0, 0]
    assert total == pytest.approx(expected)
    assert "disabled by configuration" in refusal
