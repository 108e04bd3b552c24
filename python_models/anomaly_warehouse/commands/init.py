"""`anomalies init`."""

from pathlib import Path

import click

from anomaly_warehouse.installing.files import INSTALLED_PROJECT
from anomaly_warehouse.installing.study import write_study


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--keep-edits", is_flag=True, help="Go on even where the release changes a file you edited."
)
def command(folder: Path, keep_edits: bool) -> None:
    """Write the dbt project into DIR, or upgrade the one that is there.

    A file that you wrote or edited is never replaced. A missing one is written afresh.
    """
    try:
        changes = write_study(INSTALLED_PROJECT, folder, keep_edits=keep_edits)
    except OSError as error:
        raise click.ClickException(f"{error}. Put that right, and run this again.") from error
    for name in changes.edited:
        click.echo(f"Kept your {name}")
    click.echo(
        f"{folder} is ready: {len(changes.written)} files written, {len(changes.removed)} removed."
        "\nRun `dbt build` in it. It reads data/, or simulates a market while that is empty."
        "\nFor free real data, first run `anomalies download french osap jkp macro` there."
    )
