"""`anomalies query`."""

import csv
import shutil
import sys
from datetime import datetime

import click
import duckdb

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.folders import published_database
from anomaly_warehouse.questions import plain_sql, questions, title


@click.command()
@click.argument("name", required=False)
@click.option("--var", "pairs", metavar="NAME=VALUE", multiple=True, help="Set one of its vars.")
@click.option("--as-of", type=click.DateTime(["%Y-%m-%d"]), help="Ask the build as of this day.")
@click.option("--rows", type=click.IntRange(1), default=20, show_default=True, help="Rows to show.")
@click.option("--csv", "is_csv", is_flag=True, help="Print every row, as CSV.")
@click.option("--sql", "is_sql", is_flag=True, help="Print the SQL, for another client.")
def command(
    name: str | None,
    pairs: tuple[str, ...],
    as_of: datetime | None,
    rows: int,
    is_csv: bool,
    is_sql: bool,
) -> None:
    """Answer the question NAME from the published warehouse. Without NAME, list the questions."""
    known = questions()
    if name is None:
        for other, path in sorted(known.items()):
            click.echo(f"{other:<{max(map(len, known))}}  {title(path)}")
        return
    if name not in known:
        raise InputError(f"There is no analyses/{name}.sql. `anomalies query` lists the questions.")
    if not all("=" in pair for pair in pairs):
        raise click.BadParameter("write it as NAME=VALUE", param_hint="--var")
    sql = plain_sql(known[name], dict(pair.split("=", 1) for pair in pairs))
    if is_sql:
        click.echo(sql)
        return
    database = published_database(as_of.date().isoformat() if as_of else None)
    with duckdb.connect(database, read_only=True) as connection:
        if connection.execute("select is_simulated from marts.build_info").fetchall()[0][0]:
            click.echo("These figures are from a SIMULATED market.", err=True)
        try:
            answer = connection.sql(sql).to_arrow_table()
        except duckdb.Error as error:
            raise InputError(f"{known[name]}: {error}") from None
    if not answer.num_rows:
        click.echo("No rows. Check the vars, and marts.coverage for what the data lacks.", err=True)
    if is_csv:
        table = [answer.column_names, *(row.values() for row in answer.to_pylist())]
        csv.writer(sys.stdout, lineterminator="\n").writerows(map(_inert, row) for row in table)
    elif answer.num_rows:
        shown = answer.slice(0, rows).to_pandas()
        width = shutil.get_terminal_size().columns
        click.echo(title(known[name]))
        click.echo(
            shown.to_string(index=False, na_rep="", float_format="{:.4f}".format, line_width=width)
        )
        click.echo(f"{len(shown):,} of {answer.num_rows:,} rows")


def _inert(cell: object) -> object:
    """A spreadsheet would take some names for formulas."""
    is_formula = isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{cell}" if is_formula else cell
