"""Where a build reads and writes."""

import os
from pathlib import Path


def data_folder() -> Path:
    """The input folder. A build never writes to it."""
    return Path(os.environ.get("ANOMALY_DATA", "data")).absolute()


def warehouse_folder() -> Path:
    """The output folder."""
    return Path(os.environ.get("ANOMALY_WAREHOUSE", "warehouse")).absolute()
