"""What runs before and after a dbt command. macros/publishing.sql sends the JSON."""

import json
from pathlib import Path
from typing import Any

import duckdb
import yaml

from anomaly_warehouse.folders import copy_suffix, data_folder, warehouse_folder
from anomaly_warehouse.installing import checks
from anomaly_warehouse.installing.settings import var_faults
from anomaly_warehouse.publishing import copies, freshness


def project_vars(run: dict[str, Any]) -> dict[str, Any]:
    project = yaml.safe_load(Path(run["project"], "dbt_project.yml").read_bytes())
    return project.get("vars") or {}


def graph_of(run: dict[str, Any]) -> freshness.Graph:
    """The nodes that the published copy rests on, and their tests: not all of a user's project."""
    code = freshness.shared_code_digest((run["project"], *run["folders"]), run["invocation"])
    settings = json.dumps(
        [run["settings"], project_vars(run), str(data_folder()), code], sort_keys=True, default=str
    )
    graph = {
        name: freshness.Node(tuple(node["parents"]), node["checksum"] + settings)
        for name, node in run["nodes"].items()
    }
    return freshness.needed_by(graph, (n for n in graph if run["nodes"][n]["is_required"]))


def check_surroundings(connection: duckdb.DuckDBPyConnection, message: str) -> str:
    """Every reason not to build here, a line each."""
    run = json.loads(message)
    faults = [
        *checks.name_faults({name: node["parents"] for name, node in run["nodes"].items()}),
        *copies.obstacles(connection, warehouse_folder()),
        *checks.folder_faults(
            Path(run["project"]), [*map(Path, run["folders"])], is_package=run["is_package"]
        ),
    ]
    if not run["is_package"]:
        # A mapping holds the vars of one package.
        declared = [key for key, value in project_vars(run).items() if not isinstance(value, dict)]
        faults += var_faults(Path(run["project"]), [*run["settings"], *declared])
    return "\n".join(faults)


def before_run(connection: duckdb.DuckDBPyConnection, message: str) -> str:
    """Mark the selection stale first, so that a killed run cannot leave it looking fresh."""
    run = json.loads(message)
    graph = graph_of(run)
    versions = freshness.without(graph, freshness.load(connection, graph), run["selected"])
    freshness.save(connection, graph, versions)
    copies.recover(warehouse_folder())
    return ""


def after_run(connection: duckdb.DuckDBPyConnection, message: str) -> str:
    """Publish if every node is fresh. Returns what to tell the user."""
    run = json.loads(message)
    graph = graph_of(run)
    inlined = [name for name, node in run["nodes"].items() if node["is_inlined"]]
    versions = freshness.refreshed(
        graph, freshness.load(connection, graph), run["passed"] + inlined, run["invocation"]
    )
    freshness.save(connection, graph, versions)
    if failed := [name for name in run["failed"] if name in graph or checks.is_ours(name)]:
        return f"Not published: {failed[0]} failed. The last published copy stands."
    if stale := sorted(name.split(".")[2] for name in graph if name not in versions):
        return (
            f"Not published: {len(stale)} models and tests, such as {stale[0]}, have not run since"
            " their inputs, the code or the settings changed. `dbt build` runs them all."
        )
    catalog = dict(
        connection.execute(f"select characteristic, description from {run['catalog']}").fetchall()
    )
    marts = [
        copies.Mart(
            name=mart["name"],
            relation=mart["relation"],
            version=versions[name],
            description=mart["description"].strip(),
            columns={
                column: description.strip()
                for column, description in (
                    wide_columns(mart, catalog) if mart["columns_from_catalog"] else mart["columns"]
                ).items()
            },
        )
        for name, mart in run["marts"].items()
    ]
    database = copies.publish(connection, marts, warehouse_folder(), copy_suffix(run["as_of"]))
    return f"Published {len(marts)} tables to {database}, with Parquet copies beside it."


def wide_columns(mart: dict[str, Any], catalog: dict[str, str]) -> dict[str, str]:
    """Its YAML lists the built-in characteristics, and a user may have added or removed some."""
    keys = ("security_id", "month_end")
    return {name: text for name, text in mart["columns"].items() if name in keys} | catalog
