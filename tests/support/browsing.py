"""Make a report as a user does, and read it in a browser."""

import re
from functools import cache
from urllib.parse import urlencode

import duckdb
from click.testing import CliRunner

from anomaly_warehouse.cli import main
from anomaly_warehouse.report import histories, queries


@cache
def marts_read():
    """The tables in the report's queries, as DuckDB's parser finds them."""
    texts = [*queries.WHOLE.values(), *queries.BY_STRATEGY.values(), histories.QUERY]
    trees = (
        duckdb.execute("select json_serialize_sql(?)", [text]).fetchall()[0][0] for text in texts
    )
    tables = {name for tree in trees for name in re.findall(r'"table_name":"(\w+)"', tree)}
    return tables - {name for text in texts for name in re.findall(r"(\w+) as \(", text)}


def publish(warehouse, database, condition):
    """A published copy that holds the marts' rows for which condition(columns) holds."""
    with duckdb.connect(database) as copy:
        copy.execute(f"attach '{warehouse.folder / 'anomalies.duckdb'}' as whole (read_only)")
        copy.execute("create schema marts")
        for mart in marts_read():
            rows = f"from whole.marts.{mart}"
            kept = condition(mart, copy.sql(rows).columns)
            copy.execute(f"create table marts.{mart} as {rows} where {kept}")


def run_report(folder, *arguments):
    return CliRunner().invoke(main, ["report", *arguments], env={"ANOMALY_WAREHOUSE": str(folder)})


def is_shown_as(text, value):
    """Whether the first figure in `text` is `value`, to the digits shown."""
    figure = text.split()[0].replace("\N{MINUS SIGN}", "-").replace(",", "").removesuffix("x")
    if value is None or figure == "\N{EN DASH}":
        return value is None and figure == "\N{EN DASH}"
    scale = 0.01 if figure.endswith("%") else 1
    digits = figure.strip("<>%")
    number = scale * float(digits)
    if figure[0] in "<>":
        return value < number if figure[0] == "<" else value > number
    return abs(number - value) <= scale * 0.5 * 10 ** -len(digits.partition(".")[2]) + 1e-6


class Report:
    """An open report, with the database behind it. Records errors and requests."""

    def __init__(self, browser, folder):
        result = run_report(folder)
        assert result.exit_code == 0, result.output
        self.database = folder / "anomalies.duckdb"
        self.address = (folder / "report.html").as_uri()
        self.problems = []
        self.page = browser.new_page(viewport={"width": 1440, "height": 900})
        self.page.set_default_timeout(120_000)
        self.page.on("console", lambda message: self.problems.append(message.text))
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("request", self.note_request)

    def note_request(self, request):
        if not request.url.startswith((self.address, "data:", "blob:")):
            self.problems.append(f"requested {request.url}")

    def sql(self, query, *parameters):
        with duckdb.connect(self.database, read_only=True) as connection:
            connection.execute("set search_path = 'marts'")
            return connection.execute(query, parameters).fetchall()

    def open(self, view, **parameters):
        self.page.goto(f"{self.address}#{urlencode({'view': view, **parameters})}")
        self.wait()

    def wait(self):
        """Until the view in the address is drawn. It must have raised no problem."""
        self.page.wait_for_function(
            "() => document.querySelector('main').dataset.shown === location.hash"
        )
        assert self.problems == []

    def card(self, title):
        return self.page.locator(f'.card[data-title="{title}"]')

    def tile(self, label):
        return self.page.locator(f'.tile[data-label="{label}"] strong').inner_text()

    def traces(self, title):
        """{name: (x, y)} of a card's chart."""
        script = "node => node.data.map(trace => [trace.name, [trace.x, trace.y]])"
        return dict(self.card(title).locator(".chart").evaluate(script))

    def column(self, name):
        return self.page.locator(f'td[data-column="{name}"]').all_inner_texts()

    def strategies_listed(self):
        links = self.page.locator('td[data-column="strategy_id"] a')
        return links.evaluate_all("links => links.map(link => link.title)")

    def figures(self):
        """(mart, {column: text}) for each row of each table on the page."""
        return self.page.evaluate(
            """() => [...document.querySelectorAll('table[data-mart] tbody tr')].map(row => [
                row.closest('table').dataset.mart,
                Object.fromEntries([...row.querySelectorAll('.number')].map(
                    cell => [cell.dataset.column, cell.innerText])),
            ])"""
        )
