"""The files that repeat the characteristics' declarations. Run this after a build to renew them."""

import json
from pathlib import Path

import duckdb

from anomaly_warehouse.catalog_page import catalog_page
from anomaly_warehouse.folders import published_database

PROJECT = Path(__file__).parents[2]
PAGE = PROJECT / "docs" / "catalog.md"
WIDE_MARTS = PROJECT / "models" / "marts" / "characteristics" / "wide_marts.yml"
MARK = "    # Written from the declarations by `python tests/support/catalog_files.py`.\n"


def wide_marts_yaml(connection):
    """The file, with the columns between its mark and its models written anew."""
    head, rest = WIDE_MARTS.read_text(encoding="utf-8").split(MARK)
    rows = connection.sql(
        "select characteristic, description from marts.characteristic_catalog order by 1"
    ).fetchall()
    columns = "".join(
        f"    - {{name: {name}, description: {json.dumps(text)}}}\n" for name, text in rows
    )
    return head + MARK + columns + rest[rest.index("\nmodels:") :]


if __name__ == "__main__":
    with duckdb.connect(published_database(), read_only=True) as published:
        PAGE.write_text(catalog_page(published), encoding="utf-8")
        WIDE_MARTS.write_text(wide_marts_yaml(published), encoding="utf-8")
