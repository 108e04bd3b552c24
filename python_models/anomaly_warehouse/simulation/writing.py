"""Writes a simulated market as a data folder."""

import json
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pandas as pd

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.simulation import factors, truth
from anomaly_warehouse.simulation.batches import Batch, batches
from anomaly_warehouse.simulation.files import TableFiles
from anomaly_warehouse.simulation.formats import crsp_ciz, crsp_siz, sharadar, stocks
from anomaly_warehouse.simulation.market import Market, simulate_market
from anomaly_warehouse.simulation.timeline import SIZES

MANIFEST = "simulation.json"
FEWEST_SECURITIES = 20
MOST_SECURITIES = 50_000
FORMATS: dict[str, Callable[[Batch], dict[str, pd.DataFrame]]] = {
    "stocks": stocks.tables,
    "sharadar": sharadar.tables,
    "sharadar-direct": sharadar.direct_tables,
    "crsp-ciz": crsp_ciz.tables,
    "crsp-siz": crsp_siz.tables,
}


def write_market(
    folder: Path | str,
    *,
    size: str = "demo",
    format: str = "stocks",
    seed: int = 0,
    securities: int | None = None,
) -> None:
    """Fills an empty folder, or replaces an earlier simulation in it.

    The size and seed fix the market, whatever the format. `securities` overrides the number that
    are ever listed.
    """
    folder = Path(folder)
    for setting, value, choices in (("size", size, SIZES), ("format", format, FORMATS)):
        if value not in choices:
            raise InputError(f"{setting} must be one of {', '.join(choices)}, not {value!r}")
    count = SIZES[size].securities if securities is None else securities
    if not FEWEST_SECURITIES <= count <= MOST_SECURITIES:
        raise InputError(
            f"securities must be from {FEWEST_SECURITIES} to {MOST_SECURITIES:,}, not {count:,}"
        )
    earlier = _earlier_simulation(folder)
    market = simulate_market(replace(SIZES[size], securities=count), seed)

    # Builds pass over hidden folders, so an interrupted run leaves no half-written market.
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".simulating-", dir=folder) as temporary:
        draft = Path(temporary)
        names = _write_tables(draft, market, format)
        settings = {"size": size, "format": format, "seed": seed, "securities": count}
        manifest = {"files": names, **settings, "truth": truth.summary()}
        (draft / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n")
        for path in earlier:
            path.unlink()
        for name in [MANIFEST, *names]:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).replace(folder / name)


def _write_tables(folder: Path, market: Market, format: str) -> list[str]:
    with TableFiles(folder) as files:
        files.append(
            {
                "macro/vix.csv": factors.vix(market.timeline, market.factors, market.seed),
                "macro/liquidity.txt": factors.liquidity(market.timeline, market.seed),
            }
        )
        files.append(truth.market_tables(market))
        for batch in batches(market):
            files.append(FORMATS[format](batch))
            files.append(truth.batch_tables(batch))
        return sorted(files.writers)


def _earlier_simulation(folder: Path) -> list[Path]:
    """The files to replace. Any other file is the user's, and stops the run."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: is a file. Choose a new or empty folder.")
    found = {
        path.relative_to(folder).as_posix(): path
        for path in sorted(folder.rglob("*"))
        if path.is_symlink() or not path.is_dir()
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    }
    try:
        ours = {MANIFEST, *json.loads((folder / MANIFEST).read_text())["files"]}
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        ours = set()
    for name in found:
        if name not in ours:
            raise InputError(
                f"{folder}: holds {name}, which no simulation wrote. Choose a new or empty folder."
            )
    return list(found.values())
