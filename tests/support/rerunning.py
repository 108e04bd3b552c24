"""Run a build's compiled SQL again on altered inputs, which is far quicker than another build."""

from contextlib import contextmanager


@contextmanager
def rerun(warehouse, inputs, models):
    """A connection in which `inputs` and then `models` are temporary tables of those names.

    `inputs` maps a model's name to the query that replaces it, where `{original}` is the model.
    """
    nodes = {
        node["name"]: node
        for node in warehouse.manifest()["nodes"].values()
        if node["resource_type"] == "model"
    }
    compiled = warehouse.folder / "target" / "compiled" / "anomaly_warehouse"
    with warehouse.connect() as connection:
        for name, query in inputs.items():
            query = query.replace("{original}", nodes[name]["relation_name"])
            connection.execute(f"create temp table {name} as {query}")
        for position, name in enumerate(models):
            query = (compiled / nodes[name]["original_file_path"]).read_text()
            for replaced in [*inputs, *models[:position]]:
                query = query.replace(nodes[replaced]["relation_name"], f"temp.main.{replaced}")
            connection.execute(f"create temp table {name} as {query}")
        yield connection


# Stands in for French's files: the simulated market's own factors, a little off, and a rate.
MADE_UP_LIBRARY = """
    select
        if(source_model = 'market', 'ff3', source_model) as factor_model, frequency, date, factor,
        0.9 * value + year(date) % 7 * if(frequency = 'daily', 1e-5, 3e-4) as value
    from main.universe_factors
"""
