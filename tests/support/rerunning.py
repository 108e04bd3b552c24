"""Run a build's compiled SQL again on altered inputs, which is far quicker than another build."""

import runpy
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace

from support.building import PROJECT, Warehouse

# A shared build does not change, and its manifest is large.
nodes_of = cache(Warehouse.nodes)


@contextmanager
def rerun(warehouse, inputs, models):
    """A connection in which `inputs` and then `models` are temporary tables of those names.

    `inputs` maps a model's name to what replaces it: a query, in which `{original}` is the model,
    or a frame with any of its columns. `models` may name data tests too.
    """
    nodes = nodes_of(warehouse)
    with warehouse.connect() as connection:
        for name, rows in inputs.items():
            is_query = isinstance(rows, str)
            query = rows if is_query else "from {original} limit 0"
            query = query.replace("{original}", nodes[name]["relation_name"])
            connection.execute(f"create temp table {name} as {query}")
            if not is_query:
                connection.execute(f"insert into temp.main.{name} by name from rows")
        made = [*inputs]

        def redirected(query):
            for name in made:
                query = query.replace(nodes[name]["relation_name"], f"temp.main.{name}")
            return query

        def ref(name):
            return connection.sql(redirected(f"from {nodes[name]['relation_name']}"))

        for name in models:
            if nodes[name]["language"] == "python":
                model = runpy.run_path(PROJECT / nodes[name]["original_file_path"])["model"]
                connection.register("result", model(SimpleNamespace(ref=ref), connection))
                query = "from result"
            else:
                query = redirected(nodes[name]["compiled_code"])
            connection.execute(f"create temp table {name} as {query}")
            made.append(name)
        yield connection


def path_to(warehouse, inputs, *targets, named=""):
    """The models that lead from `inputs` to `targets`, in order, and have `named` in their name."""
    nodes, path = nodes_of(warehouse), []

    @cache
    def changes(name):
        if name in inputs:
            return True
        if named not in name:
            return False
        parents = [changes(key.split(".")[2]) for key in nodes[name]["depends_on"].get("nodes", [])]
        if any(parents) and nodes[name]["config"]["materialized"] != "ephemeral":
            path.append(name)
        return any(parents)

    for target in targets:
        changes(target)
    return path
