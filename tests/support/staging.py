"""Build from a data folder in memory, so that a case of a few rows takes a moment."""

import runpy
from types import SimpleNamespace
from unittest.mock import Mock

import duckdb

from support.building import PROJECT, Warehouse


def compile_models(folder, selection):
    """The project's nodes by name, with the SQL of the selected ones and their ancestors."""
    warehouse = Warehouse(folder, folder)
    # The spreads' SQL is written from this seed's rows.
    assert warehouse.dbt("seed", "--select", "cost_models").returncode == 0
    parents = [f"+{name}" for name in selection]
    result = warehouse.dbt("compile", "--quiet", "--select", *parents, "--indirect-selection=empty")
    assert result.returncode == 0, result.stdout[-3000:]
    return warehouse.nodes()


class Staging:
    """Builds a model, and what it needs, on first use. Reads ANOMALY_DATA."""

    def __init__(self, nodes, price_basis="unknown"):
        self.nodes, self.price_basis, self.built = nodes, price_basis, set()
        self.connection = duckdb.connect(config={"threads": 1})
        self.connection.execute("attach ':memory:' as build")

    def rows(self, name, columns="*", where="true"):
        return self.ref(name).filter(where).select(columns).order("all").fetchall()

    def ref(self, name):
        self._build(self.nodes[name])
        return self.connection.sql(f"from {self.nodes[name]['relation_name']}")

    def _build(self, node):
        if node["name"] in self.built:
            return
        self.built.add(node["name"])
        for parent in node["depends_on"].get("nodes", []):
            self._build(self.nodes[parent.split(".")[-1]])
        kind, relation = node["config"]["materialized"], node["relation_name"]
        if kind == "ephemeral":
            return
        cursor = self.connection.cursor()
        cursor.execute(f"create schema if not exists build.{node['schema']}")
        path = str(PROJECT / node["original_file_path"])
        if kind == "seed":
            cursor.execute(f"create table {relation} as from read_csv(?)", [path])
        elif node["language"] == "sql":
            kind = "view" if kind == "view" else "table"
            cursor.execute(f"create {kind} {relation} as {node['compiled_code']}")
        else:
            dbt = SimpleNamespace(
                ref=lambda name: cursor.sql(f"from {self.nodes[name]['relation_name']}"),
                config=Mock(meta_get=node["config"]["meta"].get),
            )
            result = runpy.run_path(path)["model"](dbt, cursor)
            if kind == "batched":
                result(relation)
            else:
                cursor.register("result", result)
                cursor.execute(f"create table {relation} as from result")
        if node["name"] == "stocks_settings":
            cursor.execute(f"update {relation} set price_basis = ?", [self.price_basis])
