"""Run a build's compiled SQL again on altered inputs, which is far quicker than another build."""

from contextlib import contextmanager
from functools import cache

from support.building import Warehouse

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
        for position, name in enumerate(models):
            query = nodes[name]["compiled_code"]
            for replaced in [*inputs, *models[:position]]:
                query = query.replace(nodes[replaced]["relation_name"], f"temp.main.{replaced}")
            connection.execute(f"create temp table {name} as {query}")
        yield connection


def path_to(warehouse, inputs, target):
    """The models that lead from `inputs` to `target`, in an order in which they can run."""
    nodes, path = nodes_of(warehouse), []

    @cache
    def changes(name):
        if name in inputs:
            return True
        parents = [changes(key.split(".")[2]) for key in nodes[name]["depends_on"].get("nodes", [])]
        if any(parents) and nodes[name]["config"]["materialized"] != "ephemeral":
            path.append(name)
        return any(parents)

    changes(target)
    return path
