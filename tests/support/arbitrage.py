"""Small markets with a known truth, and the arbitrage study run again without dbt."""

import graphlib
import runpy
from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
from scipy.linalg import null_space
from scipy.stats import rankdata

from anomaly_warehouse.arbitrage.windows import CrossSection, Window
from anomaly_warehouse.seeding import generator
from support.building import PROJECT


def drifting_features(label, n_months, n_features, n_stocks, persistence=0.95):
    """Standard normal features, (months, features, stocks), that change slowly."""
    values = generator("features", label).normal(size=(n_months, n_features, n_stocks))
    for month in range(1, n_months):
        values[month] = (
            persistence * values[month - 1] + np.sqrt(1 - persistence**2) * values[month]
        )
    return values


def windows(features, returns):
    """(formation month, its window). `returns[t]` is earned after `features[t - 1]` is known."""
    numbers = np.arange(features.shape[2], dtype=np.int32)
    chosen = np.arange(features.shape[1], dtype=np.int32)
    sections = [CrossSection.of(numbers, *month) for month in zip(returns, features, strict=True)]
    for month in range(12, len(sections)):
        yield month, Window.of(sections[month - 12 : month + 1], numbers, chosen)


def plain_weights(features, returns, n_eigenvectors=6, variant="A"):
    """The textbook steps, with N x N matrices, at 20% volatility. Shapes are as in `Window`."""
    n = returns.shape[1]
    x = [rankdata(month.T, axis=0) / (n + 1) - 0.5 for month in features]
    r = returns.T
    demeaned = r - r.mean(axis=1, keepdims=True)
    if variant == "A":
        slopes = np.linalg.lstsq(np.vstack(x[:-1]), demeaned.T.ravel())[0]
        projected = np.column_stack([month @ slopes for month in x[:-1]])
    else:
        projected = x[0] @ np.linalg.pinv(x[0]) @ demeaned
    g = np.linalg.eigh(projected @ projected.T)[1][:, -n_eigenvectors:]
    if variant == "A":
        hedge = np.eye(n) - g @ g.T
        raw = hedge @ x[-1] @ np.linalg.lstsq(hedge @ x[0], r.mean(axis=1))[0]
    else:
        allowed = null_space(g.T @ x[0])
        raw = x[-1] @ allowed @ np.linalg.lstsq(x[0] @ allowed, r.mean(axis=1))[0]
    return raw * 0.2 / np.sqrt(12) / (raw @ r).std(ddof=1)


@contextmanager
def study(warehouse, inputs, targets, n_threads=1):
    """A connection with the `targets` made again from `inputs`, SQL and Python models alike.

    `inputs` maps a model's name to the query that replaces it, where `{original}` is the model.
    Every table made is temporary, and bears its model's name. Only the study's own models are run.
    """
    graph = warehouse.manifest()["nodes"]
    nodes = {n["name"]: n for n in graph.values() if n["resource_type"] in ("model", "seed")}
    compiled = warehouse.folder / "target" / "compiled" / "anomaly_warehouse"
    parents, pending = {}, list(targets)
    while pending:
        name = pending.pop()
        if name not in parents and name not in inputs and "arbitrage" in name:
            parents[name] = [
                graph[key]["name"] for key in nodes[name]["depends_on"].get("nodes", [])
            ]
            pending += parents[name]

    with warehouse.connect() as connection:
        connection.execute(f"set threads = {n_threads}")
        made = set(inputs)
        for name, query in inputs.items():
            query = query.replace("{original}", nodes[name]["relation_name"])
            connection.execute(f"create temp table {name} as {query}")

        def relation(name):
            return f"temp.main.{name}" if name in made else nodes[name]["relation_name"]

        dbt = SimpleNamespace(ref=lambda name: connection.sql(f"from {relation(name)}"))
        for name in graphlib.TopologicalSorter(parents).static_order():
            if not made & set(parents.get(name, [])):
                continue
            path = nodes[name]["original_file_path"]
            if nodes[name]["language"] == "python":
                connection.register(
                    "result", runpy.run_path(PROJECT / path)["model"](dbt, connection)
                )
                query = "from result"
            else:
                query = (compiled / path).read_text()
                for parent in parents[name]:
                    query = query.replace(nodes[parent]["relation_name"], relation(parent))
            connection.execute(f"create temp table {name} as {query}")
            made.add(name)
        for name in set(targets) - made:
            connection.execute(f"create temp view {name} as from {relation(name)}")
        yield connection
