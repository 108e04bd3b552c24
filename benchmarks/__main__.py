"""Run the benchmarks and write their figures into docs/performance.md."""

import importlib
import os
import re
from pathlib import Path

import click

from benchmarks.harness import Comparison

FOLDER = Path(__file__).parent
PAGE = FOLDER.parent / "docs" / "performance.md"
# A module's `run` goes by the module's name, and its `run_x` by that name and x.
BENCHMARKS = {
    path.stem + suffix: (f"benchmarks.{path.stem}", f"run{suffix}")
    for path in sorted(FOLDER.glob("*.py"))
    for suffix in re.findall(r"^def run(\w*)\(scale", path.read_text(), re.MULTILINE)
}


def rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.2g}"


def row(name: str, result: Comparison) -> str:
    ratio = result.ratio
    verdict = f"{rounded(ratio)}x faster" if ratio >= 1 else f"{rounded(1 / ratio)}x its time"
    return (
        f"| `{name}` | {result.work} | {rounded(result.our_seconds)} | {result.peer} |"
        f" {rounded(result.peer_seconds)} | **{verdict}** | {result.note} |\n"
    )


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
@click.option("--scale", default=1.0, help="Share of the full size. Only 1 updates the page.")
def main(names: tuple[str, ...], scale: float) -> None:
    """Time NAMES (default: all) beside their peers, checking that the outputs agree."""
    click.echo(f"{os.cpu_count()} cores")
    for name in names or BENCHMARKS:
        module, function = BENCHMARKS[name]
        results = getattr(importlib.import_module(module), function)(scale)
        rows = "".join(row(name, result) for result in results)
        click.echo(rows, nl=False)
        if scale == 1:
            page = PAGE.read_text()
            found = re.search(rf"(^\| `{name}` \|.*\n)+", page, re.MULTILINE)
            start, end = found.span() if found else [page.index("\n<!-- end of comparisons")] * 2
            PAGE.write_text(page[:start] + rows + page[end:])


main()
