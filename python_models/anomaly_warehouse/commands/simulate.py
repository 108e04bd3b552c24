"""`anomalies simulate`."""

from pathlib import Path

import click

from anomaly_warehouse.simulation.timeline import SIZES
from anomaly_warehouse.simulation.writing import FORMATS, write_market


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--size", type=click.Choice(list(SIZES)), default="demo", show_default=True)
@click.option("--format", type=click.Choice(list(FORMATS)), default="stocks", show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--securities", type=int, help="Securities ever listed, instead of the size's own.")
def command(folder: Path, size: str, format: str, seed: int, securities: int | None) -> None:
    """Write a simulated market with known truth as a data folder.

    DIR must be new, empty, or hold only an earlier simulation, which is replaced.
    """
    write_market(folder, size=size, format=format, seed=seed, securities=securities)
    click.echo(f"Wrote a simulated market to {folder}. Set ANOMALY_DATA to it and build.")
