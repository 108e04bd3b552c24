"""Run a build's compiled SQL again in memory on other inputs, which is far quicker than dbt."""

import duckdb

PRICE_FAMILIES = [
    f"characteristics__{family}"
    for family in ("returns", "trading", "exposures", "daily_risk", "daily_trading", "trend")
]


def replay(warehouse, replaced, targets):
    """A connection in which the target models are built from the replaced ones.

    `replaced` maps a model's name to its new rows: a frame or a query with any of its columns, or
    None for no rows. Models that do not depend on these are copied from the warehouse.
    """
    nodes = warehouse.manifest()["nodes"]
    keys = {node["name"]: key for key, node in nodes.items()}
    memory = duckdb.connect(config={"threads": 1})
    memory.execute("attach ':memory:' as build; use build")
    has_changed, created = {}, set()

    def parents(key):
        return nodes[key]["depends_on"].get("nodes", [])

    def changes(key):
        if key not in has_changed:
            has_changed[key] = nodes[key]["name"] in replaced or any(map(changes, parents(key)))
        return has_changed[key]

    def create(key, source):
        if key in created:
            return
        created.add(key)
        node = nodes[key]
        relation, kind = node["relation_name"], node["config"]["materialized"]
        memory.execute(f"create schema if not exists {node['schema']}")
        if kind == "ephemeral" or (changes(key) and node["name"] not in replaced):
            for parent in parents(key):
                create(parent, source)
            if kind != "ephemeral":
                folder = warehouse.folder / "target" / "compiled" / node["package_name"]
                query = (folder / node["original_file_path"]).read_text()
                memory.execute(f"create {kind} {relation} as {query}")
            return
        limit = "limit 0" if node["name"] in replaced else ""
        memory.from_arrow(source.sql(f"from {relation} {limit}").to_arrow_table()).create(relation)
        rows = replaced.get(node["name"])
        if rows is not None:
            query = rows if isinstance(rows, str) else "from rows"
            memory.execute(f"insert into {relation} by name ({query})")

    with warehouse.connect() as source:
        for name in targets:
            create(keys[name], source)
    return memory
