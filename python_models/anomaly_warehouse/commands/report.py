"""`anomalies report`."""

from datetime import datetime

import click

from anomaly_warehouse.folders import copy_suffix, published_database, warehouse_folder
from anomaly_warehouse.report.page import write_report


@click.command()
@click.option(
    "--as-of",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="Report on the copy that was built with this as_of.",
)
def command(as_of: datetime | None) -> None:
    """Write report.html in the warehouse folder, from the published marts."""
    folder, day = warehouse_folder(), as_of.date().isoformat() if as_of else None
    suffix = copy_suffix(day)
    database, report = published_database(day), folder / f"report{suffix}.html"
    is_simulated = write_report(database, report)
    click.echo(f"Report:   {report}")
    click.echo(f"Database: {database} (schema marts)")
    click.echo(f"Parquet:  {folder / f'parquet{suffix}'}")
    if is_simulated:
        click.echo("These results are for a simulated market. `anomalies download` gets real data.")
