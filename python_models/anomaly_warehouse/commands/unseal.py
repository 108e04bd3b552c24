"""anomalies unseal"""

import click

from anomaly_warehouse.evidence import ledger, samples


@click.command()
@click.argument("sample")
@click.confirmation_option(prompt="A sample that has been opened cannot be sealed again. Open it?")
def command(sample: str) -> None:
    """Open a sealed SAMPLE, on the record. The next build examines it as a holdout."""
    with ledger.opened() as connection:
        opened = samples.unseal(connection, sample)
    click.echo(f"Opened {sample} ({opened.first_date} to {opened.last_date}). Run `dbt build`.")
