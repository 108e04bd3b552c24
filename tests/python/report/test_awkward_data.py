"""The report in Chromium, on marts with markup in names, gaps, a ruin, or nothing at all."""

import duckdb
import pytest

from support.browsing import Report, publish

NAME = """</script><b id="x">=cmd() 'a' &amp; %{y} {{ 7 }} <!-- <img src=x><a href="y">é"""
GAPPY, RUINED = f"signal:decile_ew:{NAME}", "own:noise_001"


def everything_but_most_strategies(mart, columns):
    if "strategy_id" not in columns or mart in ("strategy_decay", "regime_outlook"):
        return "true"
    return "regexp_matches(strategy_id, 'true_signal|noise_001|^meta|^arbitrage')"


@pytest.fixture(scope="module")
def report(browser, tiny, tmp_path_factory):
    folder = tmp_path_factory.mktemp("awkward")
    publish(tiny, folder / "anomalies.duckdb", everything_but_most_strategies)
    with duckdb.connect(folder / "anomalies.duckdb") as copy:
        copy.execute("use marts")
        for table, column in copy.sql(
            "select table_name, column_name from duckdb_columns() where schema_name = 'marts'"
            " and column_name in ('strategy_id', 'name', 'signal', 'panel', 'file_name')"
        ).fetchall():
            copy.execute(
                f"update {table} set {column} = regexp_replace({column}, $old, $new)"
                f" where regexp_matches({column}, $old)",
                {"old": "true_signal|my_assets", "new": NAME},
            )
        for statement, strategy in (
            ("update strategy_returns set gross_return = null, net_return = null"
             " where strategy_id = ? and year(month_end) = 2003 and month(month_end) <> 6", GAPPY),
            ("delete from strategy_returns"
             " where strategy_id = ? and month_end = '2005-02-28'", GAPPY),
            ("update strategy_returns set gross_return = -1.2"
             " where strategy_id = ? and month_end = '2004-06-30'", RUINED),
            ("update regime_outlook set family = 'odd' where strategy_id = ?", GAPPY),
        ):  # fmt: skip
            assert copy.execute(statement, [strategy]).fetchall()[0][0] > 0
    return Report(browser, folder)


def assert_no_markup(report):
    assert report.page.locator("#x, main img, .chart a").count() == 0


def test_a_name_stays_text_in_tables_headings_menus_and_charts(report):
    page = report.page
    report.open("scorecard")
    page.get_by_label("Search").fill("</script> decile_ew")
    assert report.strategies_listed() == [GAPPY]
    assert_no_markup(report)

    page.locator('td[data-column="strategy_id"] a').click()
    report.wait()
    assert page.inner_text("h1") == NAME
    page.get_by_label("Find a strategy").fill("=cmd() decile_ew")
    assert page.locator(".matches a").all_inner_texts() == [GAPPY]
    assert_no_markup(report)

    report.open("regimes", family="odd")
    ticks = report.card("Probability of regime 1").locator(".ytick").all_text_contents()
    assert GAPPY in ticks
    assert_no_markup(report)

    report.open("leaderboard", panel=NAME)
    assert page.get_by_label("Panel").input_value() == NAME
    assert_no_markup(report)


def test_months_without_a_return_are_gaps_and_a_ruin_is_final(report):
    report.open("strategy", id=GAPPY)
    missing = [f"2003-{month:02}" for month in range(1, 13) if month != 6] + ["2005-02"]
    for title in ("Cumulative return", "Drawdown"):
        for dates, values in report.traces(title).values():
            assert [d[:7] for d, v in zip(dates, values, strict=True) if v is None] == missing
    assert "left as gaps: 12." in report.card("Cumulative return").inner_text()
    # June 2003 has no neighbour to be joined to, so it is a dot.
    sizes = report.page.evaluate("() => document.querySelector('.chart').data[0].marker.size")
    assert sum(size > 0 for size in sizes) == 1

    report.page.get_by_label("Find a strategy").fill("noise_001")
    report.page.keyboard.press("Enter")
    report.wait()
    [(dates, wealth)] = report.traces("Cumulative return").values()
    assert [value == 0 for value in wealth] == [date >= "2004-06-30" for date in dates]
    assert report.tile("Net Sharpe ratio") == "\N{EN DASH}"

    report.open("strategy", id="<b>nobody")
    assert "This report has no strategy <b>nobody." in report.page.inner_text("main")


def test_a_build_without_results_gives_reasons_credits_and_warnings(browser, tiny, tmp_path):
    publish(tiny, tmp_path / "anomalies.duckdb", lambda mart, columns: mart == "build_info")
    studies = ("decay", "leaderboard", "regimes", "arbitrage")
    with duckdb.connect(tmp_path / "anomalies.duckdb") as copy:
        copy.execute(
            """
            use marts;
            update build_info
            set is_simulated = false, as_of = '2015-12-31', paper_comparable = 'markov';
            insert into input_files by name
            select 'jkp/usa.csv' as file_name, 'jkp' as folder, true as is_used,
                false as is_simulated;
            insert into coverage
            select study, 'all', false, 'No <i>' || study from unnest(?) t(study)
            """,
            [studies],
        )
    report = Report(browser, tmp_path)
    for study in studies:
        report.open(study)
        assert report.column("detail") == [f"No <i>{study}"]
    for view in ("scorecard", "strategy"):
        report.open(view)
        assert "This build has no strategies" in report.page.inner_text("main")
    report.open("data")
    assert "NON-COMMERCIAL" in report.page.inner_text("footer")
    header = report.page.inner_text("header")
    assert "As of 2015-12-31" in header
    assert "Look-ahead" in header
    assert "Simulated" not in header
