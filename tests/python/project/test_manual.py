"""The manual names what exists, and leaves nothing out."""

import re
from pathlib import Path

import pytest

from anomaly_warehouse.installing.files import project_files
from anomaly_warehouse.installing.settings import vars_read
from support.building import PROJECT

PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md")])
EXHIBITS = {
    "Decay": {"Table": "1 2 3 4 5 6 7 8 A1 A2 A3 A4", "Figure": "1 2 3 4 5 A1 A2"},
    "Leaderboard": {"Table": "1", "Figure": "1 2 3 4 5"},
    "Regimes": {"Table": "1 2 3 4 5 A1 A2", "Figure": "1 2 A1"},
    "Arbitrage": {"Table": "1 2"},
}


def prose(page):
    return re.sub(r"```.*?```", "", (PROJECT / page).read_text(encoding="utf-8"), flags=re.DOTALL)


def rows(text):
    return [line[2:-2].split(" | ") for line in text.splitlines() if line.startswith("| ")]


def links(page):
    """(file, anchor) of each link within the project."""
    for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", re.sub("`[^`\n]*`", "", prose(page))):
        path, _, anchor = target.partition("#")
        yield ((page.parent / path).resolve() if path else page), anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def code(*patterns):
    files = project_files(PROJECT, patterns)
    return "\n".join((PROJECT / name).read_text(encoding="utf-8") for name in files)


def settings(start, end="\n## "):
    """The rows of a section of the settings page, as (name, other cells)."""
    section = prose("docs/settings.md").split(f"## {start}\n")[1].split(end)[0]
    return [(name.strip("`"), rest) for name, *rest in rows(section) if name.startswith("`")]


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        (page.name, path.name, anchor)
        for page in PAGES
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_the_readme_links_every_page():
    readme = PROJECT / "README.md"
    assert set(PAGES) - {path for path, _ in links(readme)} == {readme}


def test_each_var_is_listed_once():
    assert sorted(name for name, _ in settings("Vars")) == sorted(vars_read(PROJECT))


def test_numeric_vars_are_listed_with_their_defaults_and_bounds():
    listed = dict(settings("Vars"))
    calls = re.findall(r"bounded_var\('(\w+)', (.*?)\)", code("macros/**/*.sql", "models/**/*.sql"))
    assert len(calls) > 20
    for name, numbers in calls:
        default, bounds, _ = listed[name]
        found = [float(number.replace(",", "")) for number in [default, *bounds.split(" to ")]]
        assert found == [float(number) for number in numbers.split(",")], name


def test_each_seed_is_listed_once():
    seeds = project_files(PROJECT / "seeds", ["**/*.csv"])
    assert sorted(name for name, _ in settings("Seeds")) == seeds


def test_each_environment_variable_is_listed():
    read = set(re.findall(r"\bANOMALY_[A-Z_]+", code("profiles.yml", "python_models/**/*.py")))
    assert {name for name, _ in settings("Environment variables")} == {*read, "ANOMALY_SHARED_DATA"}


@pytest.mark.parametrize("paper", EXHIBITS)
def test_every_exhibit_of_a_paper_is_listed(paper):
    section = prose("docs/papers.md").split(f"## {paper}\n")[1].split("\n## ")[0]
    listed = {
        (kind, number)
        for exhibits, *_ in rows(section)
        for kind, numbers in re.findall(r"(Table|Figure)s? ((?:A?\d|, | and )+)", exhibits)
        for number in re.findall(r"A?\d", numbers)
    }
    assert listed >= {(kind, n) for kind, all in EXHIBITS[paper].items() for n in all.split()}


def test_the_marts_and_columns_named_for_the_exhibits_exist(tiny):
    columns = tiny.sql("from duckdb_columns() where schema_name in ('marts', 'seeds')")
    tables = set(columns.table_name)
    values = {"strategy", "selected", "target", "net", "full", "through_2018", "after_2018"}
    for exhibit, *cells in rows(prose("docs/papers.md")):
        if exhibit != "Paper":
            names = set(re.findall(r"`(\w+)`", " ".join(cells)))
            theirs = set(columns.column_name[columns.table_name.isin(names)])
            assert names & tables, exhibit
            assert names - tables - theirs - values == set(), exhibit


def test_the_ready_questions_in_the_readme_exist():
    asked = re.findall(r"anomalies query (\w+)", (PROJECT / "README.md").read_text("utf-8"))
    assert asked
    assert set(asked) <= {Path(name).stem for name in project_files(PROJECT, ["analyses/*.sql"])}
