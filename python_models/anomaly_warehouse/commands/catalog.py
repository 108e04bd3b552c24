"""`anomalies catalog`."""

import click
import duckdb

from anomaly_warehouse.catalog_page import catalog_page
from anomaly_warehouse.folders import published_database


@click.command()
def command() -> None:
    """Print the last build's characteristics as a Markdown page."""
    with duckdb.connect(published_database(), read_only=True) as connection:
        click.echo(catalog_page(connection), nl=False)
