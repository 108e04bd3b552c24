"""Where a build reads and writes."""

import os
from pathlib import Path


def data_folder() -> Path:
    """The input folder. A build never writes to it."""
    return Path(os.environ.get("ANOMALY_DATA", "data")).absolute()


def warehouse_folder() -> Path:
    """The output folder."""
    return Path(os.environ.get("ANOMALY_WAREHOUSE", "warehouse")).absolute()


def copy_suffix(as_of: str | None) -> str:
    """What ends the names of a build's published files. `as_of` is YYYY-MM-DD."""
    return f"_as_of_{as_of.replace('-', '_')}" if as_of else ""
