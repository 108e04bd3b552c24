"""Where a build reads and writes."""

import os
from pathlib import Path

from anomaly_warehouse.errors import InputError


def data_folder() -> Path:
    """The input folder. A build never writes to it."""
    return Path(os.environ.get("ANOMALY_DATA", "data")).absolute()


def warehouse_folder() -> Path:
    """The output folder."""
    return Path(os.environ.get("ANOMALY_WAREHOUSE", "warehouse")).absolute()


def copy_suffix(as_of: str | None) -> str:
    """What ends the names of a build's published files. `as_of` is YYYY-MM-DD."""
    return f"_as_of_{as_of.replace('-', '_')}" if as_of else ""


def published_database(as_of: str | None = None) -> Path:
    """The copy of the marts that the last good build left."""
    folder = warehouse_folder()
    database = folder / f"anomalies{copy_suffix(as_of)}.duckdb"
    if not database.is_file():
        build = f"dbt build --vars '{{as_of: {as_of}}}'" if as_of else "dbt build"
        others = ", ".join(sorted(path.name for path in folder.glob("anomalies*.duckdb")))
        raise InputError(
            f"{database} does not exist. Run `{build}`, which publishes it once every test has"
            " passed, or set ANOMALY_WAREHOUSE to the folder that holds it."
            + (f" Published there: {others}. --as-of chooses a dated copy." if others else "")
        )
    return database
