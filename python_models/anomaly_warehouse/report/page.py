"""The report's one file: template, styles, scripts and data."""

import os
import tempfile
from importlib.resources import files
from pathlib import Path

import duckdb
import jinja2
from plotly.offline import get_plotlyjs

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.report.blocks import blocks, compact_json, packed

ASSETS = files(__package__) / "assets"
SCRIPTS = (
    "data",
    "format",
    "layout",
    "table",
    "chart",
    "wealth",
    "views/scorecard",
    "views/strategy",
    "views/decay",
    "views/leaderboard",
    "views/regimes",
    "views/arbitrage",
    "views/build",
    "app",
)


def write_report(database: Path, report: Path) -> bool:
    """Replaces `report` whole, or not at all. Returns whether the market is simulated."""
    try:
        with duckdb.connect(database, read_only=True) as connection:
            connection.execute("set search_path = 'marts'")
            is_simulated = connection.sql("select is_simulated from build_info").fetchall()[0][0]
            data = dict(blocks(connection))
    except (duckdb.IOException, duckdb.CatalogException, duckdb.BinderException) as error:
        cause = str(error).splitlines()[0]
        raise InputError(
            f"{database} cannot be read ({cause}). Close any program that has it open for"
            " writing, or run `dbt build` to publish it afresh."
        ) from error
    page = jinja2.Template(asset("page.html")).render(
        is_simulated=is_simulated,
        style=asset("style.css"),
        scripts=[asset(f"{name}.js") for name in SCRIPTS],
        blocks=data | {"plotly": packed(compact_json(get_plotlyjs()))},
    )
    try:
        with tempfile.TemporaryDirectory(prefix=".report-", dir=report.parent) as scratch:
            with (draft := Path(scratch, report.name)).open("wb") as file:
                file.write(page.encode())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(report)
    except OSError as error:
        raise InputError(f"{report} cannot be written: {error.strerror}.") from error
    return is_simulated


def asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")
