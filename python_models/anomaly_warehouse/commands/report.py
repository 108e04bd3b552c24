"""`anomalies report`."""

from datetime import datetime

import click

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.folders import copy_suffix, warehouse_folder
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
    folder, day = warehouse_folder(), as_of and as_of.date().isoformat()
    suffix = copy_suffix(day)
    database, report = folder / f"anomalies{suffix}.duckdb", folder / f"report{suffix}.html"
    if not database.is_file():
        build = f"dbt build --vars '{{as_of: {day}}}'" if day else "dbt build"
        others = ", ".join(sorted(path.name for path in folder.glob("anomalies*.duckdb")))
        raise InputError(
            f"{database} does not exist. Run `{build}`, which publishes it once every test has"
            " passed, or set ANOMALY_WAREHOUSE to the folder that holds it."
            + (f" Published there: {others}. --as-of chooses a dated copy." if others else "")
        )
    is_simulated = write_report(database, report)
    click.echo(f"Report:   {report}")
    click.echo(f"Database: {database} (schema marts)")
    click.echo(f"Parquet:  {folder / f'parquet{suffix}'}")
    if is_simulated:
        click.echo("These results are for a simulated market. `anomalies download` gets real data.")
