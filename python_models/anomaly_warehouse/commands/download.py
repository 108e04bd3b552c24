"""`anomalies download`."""

from pathlib import Path

import click

from anomaly_warehouse.downloads.publishers import OSAP_RELEASE, TERMS, Offer, offers
from anomaly_warehouse.downloads.saving import save
from anomaly_warehouse.downloads.transfer import DownloadError
from anomaly_warehouse.errors import InputError
from anomaly_warehouse.folders import data_folder
from anomaly_warehouse.readers.selection import MANIFEST


@click.command()
@click.argument("sources", nargs=-1, required=True, type=click.Choice(list(TERMS)))
@click.option("--refresh", is_flag=True, help="Replace files that are already there.")
@click.option("--osap-release", default=OSAP_RELEASE, show_default=True, help="Such as 2025.10.")
@click.option("--mirror", metavar="URL", help="Fetch from a served copy of a data folder instead.")
def command(sources: tuple[str, ...], refresh: bool, osap_release: str, mirror: str | None) -> None:
    """Fetch public data into the data folder (ANOMALY_DATA, or data).

    french is Kenneth French's factors and portfolios; osap and jkp are published anomaly returns;
    macro is the VIX, recessions and liquidity. jkp is for non-commercial use only.
    """
    root = data_folder()
    if (root / MANIFEST).is_file():
        raise InputError(
            f"{root} holds a simulated market, which is never mixed with real data. "
            "Set ANOMALY_DATA to another folder."
        )
    if mirror and not mirror.startswith(("http://", "https://")):
        raise click.BadParameter("it must begin with http:// or https://", param_hint="--mirror")
    failures = 0
    for source in dict.fromkeys(sources):
        click.echo(f"{source}: {TERMS[source]}")
        for offer in offers(source, osap_release):
            if mirror:
                offer = Offer(offer.name, f"{mirror.rstrip('/')}/{source}/{offer.name}")
            failures += not _get(offer, root / source, refresh=refresh)
    if failures:
        raise click.ClickException(
            f"{failures} of the files could not be fetched. Run the command again, or save them "
            f"from the publishers' sites into their folders under {root}."
        )
    click.echo(f"The files are in {root}. `dbt build` reads them.")


def _get(offer: Offer, folder: Path, *, refresh: bool) -> bool:
    # Publishers revise history, and an old vintage may not be had again.
    if (folder / offer.name).exists() and not refresh:
        click.echo(f"  {offer.name}: already there; --refresh replaces it")
        return True
    try:
        entry = save(offer, folder)
    except (DownloadError, OSError) as error:
        click.echo(f"  {offer.name}: FAILED, {error}, at {offer.url}", err=True)
        return False
    click.echo(
        f"  {offer.name}: {entry['size_bytes']:,} bytes, vintage {entry['vintage'] or 'not stated'}"
    )
    return True
