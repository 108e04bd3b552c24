"""Which files a build uses: one stock source, and simulated or real data but never both."""

import hashlib
import json
import os
import shutil
from pathlib import Path

import pyarrow as pa
from duckdb import DuckDBPyRelation

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.folders import data_folder, warehouse_folder
from anomaly_warehouse.readers.inventory import (
    OWN_FOLDERS,
    Entry,
    as_table,
    files_under,
    recognise_files,
)
from anomaly_warehouse.readers.unpacking import clear_scratch

STOCK_FOLDERS = ("sharadar", "stocks", "wrds")
MANIFEST = "simulation.json"


def vendor_files(stock_source: str | None = None) -> pa.Table:
    """Every file outside the own-input folders, or the demo market if there is no table at all."""
    clear_scratch()
    root = data_folder()
    entries = _vendor_entries(root)
    if not any(entry.layout for entry in entries) and not any(own_files()["is_used"].to_pylist()):
        root = _demo_market()
        entries = _vendor_entries(root)
    is_simulated = (root / MANIFEST).is_file()
    if is_simulated:
        _refuse_mixing(root, entries)
    return as_table(entries, unused=_unchosen(entries, stock_source), is_simulated=is_simulated)


def own_files() -> pa.Table:
    """The files in signals/, strategies/ and panels/."""
    root = data_folder()
    found = _files(root)
    return as_table(
        [e for name in OWN_FOLDERS for e in recognise_files(root, name, found.get(name, []))]
    )


def refuse_beside_demo_market(own: pa.Table, vendor: DuckDBPyRelation) -> None:
    """A refresh of own files alone would add them to the demo market that stood in for data."""
    is_simulated = bool(vendor.filter("is_simulated").limit(1).fetchall())
    if is_simulated and any(own["is_used"].to_pylist()) and not (data_folder() / MANIFEST).exists():
        raise InputError(
            "This warehouse holds a simulated market, which the data folder does not. "
            "Run a whole `dbt build` once, so that your files are not mixed with it."
        )


def _files(root: Path) -> dict[str, list[Path]]:
    if root.is_dir():
        return files_under(root)
    if "ANOMALY_DATA" in os.environ:
        raise InputError(f"ANOMALY_DATA names {root}, which is not a folder.")
    return {}


def _vendor_entries(root: Path) -> list[Entry]:
    skipped = (*OWN_FOLDERS, "truth") if (root / MANIFEST).is_file() else OWN_FOLDERS
    return [
        entry
        for folder, paths in _files(root).items()
        if folder not in skipped
        for entry in recognise_files(root, folder, paths)
    ]


def _refuse_mixing(root: Path, entries: list[Entry]) -> None:
    try:
        written = {root / name for name in json.loads((root / MANIFEST).read_bytes())["files"]}
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{MANIFEST}: damaged. Run `anomalies simulate` again.") from None
    for entry in entries:
        if entry.layout and entry.source.path not in written:
            raise InputError(
                f"{entry.source.file_name}: lies in a simulated data folder (see {MANIFEST}). "
                "Simulated and real data are never mixed: give each its own folder."
            )


def _unchosen(entries: list[Entry], stock_source: str | None) -> list[str]:
    present = sorted({e.folder for e in entries if e.layout and e.folder in STOCK_FOLDERS})
    if not stock_source:
        if len(present) > 1:
            raise InputError(
                f"The data folder has several stock sources: {', '.join(present)}. "
                f"Choose one with --vars '{{stock_source: {present[0]}}}'."
            )
        return []
    chosen = "wrds" if stock_source == "crsp" else stock_source
    if chosen not in present:
        raise InputError(
            f"stock_source is {stock_source!r}, but the data folder's stock sources are: "
            f"{', '.join(present) or 'none'}."
        )
    return [folder for folder in present if folder != chosen]


def _demo_market() -> Path:
    """Written once for each version of the simulator."""
    from anomaly_warehouse import simulation  # slow to import, and rarely needed

    code = sorted(Path(simulation.__file__).parent.rglob("*.py"))
    version = hashlib.sha256(b"".join(path.read_bytes() for path in code)).hexdigest()[:16]
    cache = warehouse_folder() / "cache" / "demo_market"
    if not (cache / version).is_dir():
        shutil.rmtree(cache, ignore_errors=True)
        simulation.write_market(cache / "partial", size="demo", format="stocks", seed=0)
        (cache / "partial").rename(cache / version)
    return cache / version
