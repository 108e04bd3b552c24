"""`anomalies catalog`."""

import click
import duckdb

from anomaly_warehouse.catalog_page import catalog_page
from anomaly_warehouse.errors import InputError
from anomaly_warehouse.folders import warehouse_folder


@click.command()
def command() -> None:
    """Print the last build's characteristics as a Markdown page."""
    database = warehouse_folder() / "anomalies.duckdb"
    if not database.exists():
        raise InputError(f"{database} does not exist. Run `dbt build` first.")
    with duckdb.connect(database, read_only=True) as connection:
        click.echo(catalog_page(connection), nl=False)
