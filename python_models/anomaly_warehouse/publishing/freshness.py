"""Which nodes of the project agree with everything upstream of them.

A node is fresh if it last ran without fault, on fresh parents, under the current settings and
code. The record lives in the build's own database, so the two cannot drift apart.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import duckdb
import pyarrow as pa
import yaml

from anomaly_warehouse.installing import files


@dataclass(frozen=True)
class Node:
    """A model, seed or data test."""

    parents: tuple[str, ...]
    fingerprint: str


Graph = Mapping[str, Node]
Versions = dict[str, str]
"""For each fresh node, the invocation that built it."""


@cache
def shared_code_digest(projects: tuple[str, ...], _invocation: str) -> str:
    """Of the projects' macros and this library, which no node's own checksum covers.

    It is read once an invocation, so that an edit during a build does not pass for built.
    """
    found = [files.checksums(files.LIBRARY, ["**/*.py"])]
    for project in map(Path, projects):
        options = yaml.safe_load((project / "dbt_project.yml").read_bytes())
        for folder in options.get("macro-paths", ["macros"]):
            found.append(files.checksums(project / folder, ["**/*.sql"]))
    return hashlib.sha256(json.dumps(found).encode()).hexdigest()


def needed_by(graph: Graph, names: Iterable[str]) -> Graph:
    """These nodes, everything upstream of them, and the tests that read nothing else."""
    needed, pending = set(), list(names)
    while pending:
        if (name := pending.pop()) in graph and name not in needed:
            needed.add(name)
            pending += graph[name].parents
    return {
        name: node
        for name, node in graph.items()
        if name in needed
        or (name.startswith("test.") and node.parents and needed.issuperset(node.parents))
    }


def refreshed(graph: Graph, versions: Versions, passed: Iterable[str], invocation: str) -> Versions:
    """The fresh nodes, once `passed` have run, less any that rest on a stale parent."""
    candidates = versions | dict.fromkeys(passed, invocation)
    fresh: Versions = {}
    order = TopologicalSorter({name: node.parents for name, node in graph.items()}).static_order()
    for name in order:
        if name in candidates and name in graph:
            parents = (parent for parent in graph[name].parents if parent in graph)
            if all(parent in fresh for parent in parents):
                fresh[name] = candidates[name]
    return fresh


def without(graph: Graph, versions: Versions, names: Iterable[str]) -> Versions:
    """The nodes that stay fresh while `names` are rebuilt."""
    dropped = set(names)
    return refreshed(graph, {n: v for n, v in versions.items() if n not in dropped}, (), "")


def load(connection: duckdb.DuckDBPyConnection, graph: Graph) -> Versions:
    connection.execute(
        "create table if not exists main.fresh_nodes (node text, fingerprint text, version text)"
    )
    return {
        name: version
        for name, fingerprint, version in connection.execute("from main.fresh_nodes").fetchall()
        if name in graph and graph[name].fingerprint == fingerprint
    }


def save(connection: duckdb.DuckDBPyConnection, graph: Graph, versions: Versions) -> None:
    rows = pa.table(
        [list(versions), [graph[name].fingerprint for name in versions], list(versions.values())],
        schema=pa.schema(dict.fromkeys(("node", "fingerprint", "version"), pa.string())),
    )
    connection.register("fresh_rows", rows)
    connection.execute("create or replace table main.fresh_nodes as from fresh_rows")
