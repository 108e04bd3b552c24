"""Run the benchmarks and write their figures into docs/performance.md."""

import importlib
import os
import re
from pathlib import Path

import click

from benchmarks.harness import Comparison

FOLDER = Path(__file__).parent
PAGE = FOLDER.parent / "docs" / "performance.md"
NAMES = sorted(path.stem for path in FOLDER.glob("*.py") if "\ndef run(scale" in path.read_text())


def row(name: str, result: Comparison) -> str:
    ratio = f"{result.ratio:,.0f}" if result.ratio >= 20 else f"{result.ratio:.2g}"
    return (
        f"| `{name}` | {result.work} | {result.our_seconds:.3g} | {result.peer} |"
        f" {result.peer_seconds:,.4g} | **{ratio}x** | {result.note} |\n"
    )


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option("--scale", default=1.0, help="Share of the full size. Only 1 updates the page.")
def main(names: tuple[str, ...], scale: float) -> None:
    """Time NAMES (default: all) beside their peers, checking that the outputs agree."""
    click.echo(f"{os.cpu_count()} cores")
    for name in names or NAMES:
        results = importlib.import_module(f"benchmarks.{name}").run(scale)
        rows = "".join(row(name, result) for result in results)
        click.echo(rows, nl=False)
        if scale == 1:
            page = PAGE.read_text()
            found = re.search(rf"(^\| `{name}` \|.*\n)+", page, re.MULTILINE)
            start, end = found.span() if found else [page.index("\n<!-- end of comparisons")] * 2
            PAGE.write_text(page[:start] + rows + page[end:])


main()
