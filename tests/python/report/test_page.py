"""The report of the tiny build in Chromium, against SQL."""

import re
import shutil

import numpy as np
import pytest

from support.browsing import Report, is_shown_as

SIGNAL = "signal:decile_ew:true_signal"


@pytest.fixture(scope="module")
def report(browser, tiny, tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    shutil.copyfile(tiny.folder / "anomalies.duckdb", folder / "anomalies.duckdb")
    return Report(browser, folder)


def check_view(report):
    """Each table row is a row of its mart, and the page and each chart say simulated."""
    rows = report.figures()
    assert len(rows) >= 10
    marts = {}
    for mart, cells in rows:
        if cells:
            query = f"select {', '.join(cells)} from {mart}"
            marts[query] = marts.get(query) or report.sql(query)
            assert any(all(map(is_shown_as, cells.values(), row)) for row in marts[query]), cells
    page = report.page
    assert not re.findall(r"\b(NaN|undefined|null|object)\b", page.inner_text("body"))
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert 0 <= page.locator("#simulated").bounding_box()["y"] < 100
    assert page.locator(".chart:has-text('Simulated')").count() == page.locator(".chart").count()


def assert_drawn(trace, rows):
    assert len(rows) > 2
    np.testing.assert_allclose(sorted(zip(*trace, strict=True)), sorted(rows), atol=1e-6)


def test_the_scorecard_lists_own_strategies_first_and_sorts_and_searches(report):
    report.open("scorecard")
    check_view(report)
    assert is_shown_as(
        report.tile("Strategies"), report.sql("select count(*) from strategies")[0][0]
    )
    assert all(name.startswith(("own:", "signal:")) for name in report.strategies_listed())

    for order in ("desc", "asc"):
        report.page.get_by_role("button", name="Net Sharpe").click()
        expected = report.sql(
            f"select net_sharpe from strategy_scorecard order by 1 {order} nulls last limit 25"
        )
        for text, (value,) in zip(report.column("net_sharpe"), expected, strict=True):
            assert is_shown_as(text, value)

    report.page.get_by_label("Search").fill("TRUE_signal decile")
    assert set(report.strategies_listed()) == {SIGNAL, "signal:decile_vw:true_signal"}
    report.page.locator(f'a[title="{SIGNAL}"]').click()
    report.wait()
    assert report.page.inner_text("h1") == "true_signal"
    report.page.go_back()
    report.wait()
    assert len(report.strategies_listed()) == 2


def test_a_tear_sheet_shows_its_own_strategys_figures(report):
    report.open("strategy", id=SIGNAL)
    check_view(report)
    [(verdict, *figures)] = report.sql(
        "select verdict_text, gross_sharpe, net_sharpe, expected_sharpe, alpha"
        " from strategy_scorecard where strategy_id = ?",
        SIGNAL,
    )
    assert verdict in report.page.inner_text(".verdict")
    labels = ("Gross Sharpe ratio", "Net Sharpe ratio", "Expected Sharpe ratio", "Alpha a month")
    assert all(map(is_shown_as, map(report.tile, labels), figures))

    for name, basis in (("Gross", "gross"), ("Net of costs", "net")):
        wealth = report.sql(
            f"select month_end::varchar, product(1 + {basis}_return) over (order by month_end)"
            f" from strategy_returns where strategy_id = ? and {basis}_return is not null",
            SIGNAL,
        )
        drawn = dict(zip(*report.traces("Cumulative return")[name], strict=True))
        assert [drawn[month] for month, _ in wealth] == pytest.approx([w for _, w in wealth], 1e-4)
        [(deepest,)] = report.sql(
            "select max_drawdown from strategy_performance"
            " where strategy_id = ? and basis = ? and period = 'full'",
            SIGNAL,
            basis,
        )
        assert -min(report.traces("Drawdown")[name][1]) == pytest.approx(deepest, abs=2e-4)
        years = report.sql(
            f"select year(month_end), product(1 + {basis}_return) - 1 from strategy_returns"
            f" where strategy_id = ? and {basis}_return is not null group by 1 order by 1",
            SIGNAL,
        )
        np.testing.assert_allclose(
            np.transpose(report.traces("Calendar years")[name]), years, atol=3e-4
        )

    probabilities = report.sql(
        "select month_end::varchar, filtered_regime_1_probability from regime_probabilities"
        " where strategy_id = ?",
        SIGNAL,
    )
    drawn = dict(zip(*report.traces("Probability of regime 1")[""], strict=True))
    assert max(abs(drawn[month] - value) for month, value in probabilities) <= 0.005
    coefficients = report.sql(
        "select mean_ic from signal_information_coefficients where signal = 'true_signal'"
        " order by horizon_months"
    )
    drawn = report.traces("Rank correlation with returns")[""][1]
    assert drawn == pytest.approx([value for (value,) in coefficients], abs=1e-6)


def test_the_decay_view_draws_the_chosen_family_and_its_fitted_lines(report):
    [(family, median)] = report.sql(
        "select family, median_discount_ratio from decay_summary"
        " where not is_hedged and family like 'sort:%' order by n_with_ratio desc, family limit 1"
    )
    report.open("decay", family=family, returns="false")
    check_view(report)
    assert is_shown_as(report.tile("Median share of Sharpe ratio kept"), median)
    for title, columns in {
        "Sharpe ratio after publication": "in_sample_sharpe, post_publication_sharpe",
        "Share kept, by year of publication": "year(published_on), discount_ratio",
    }.items():
        points = report.sql(
            f"select {columns} from strategy_decay"
            " where family = ? and not is_hedged and is_replicated and discount_ratio is not null",
            family,
        )
        traces = report.traces(title)
        assert_drawn(traces["Strategy"], points)
        [(x, y)] = [trace for name, trace in traces.items() if name.startswith("Slope")]
        fit = np.polyfit(*np.transpose(points), 1)
        np.testing.assert_allclose(y, np.polyval(fit, x), atol=1e-4)


def test_the_leaderboard_draws_the_chosen_panel_and_view(report):
    report.open("leaderboard", panel="noise")
    assert report.tile("Does any strategy beat cash?") == "Not shown"
    report.page.get_by_label("Panel").select_option(label="mega_caps")
    report.wait()
    check_view(report)
    view = "panel = 'mega_caps' and is_headline"
    [(choice,)] = report.sql(f"select choice from leaderboard_headlines where {view}")
    assert is_shown_as(report.tile("What it then earned"), choice)
    widths, earned = report.traces("Where the gain comes from")["Net"]
    assert {1, 16, 256, 652} <= set(widths)
    assert_drawn(
        (widths, earned),
        report.sql(
            f"select width, choice from search_width_curves where {view} and top_k = 1"
            " and list_contains(?, width)",
            widths,
        ),
    )


def test_the_regimes_view_shows_the_chosen_family(report):
    report.open("regimes", family="sort:tails30_ew")
    check_view(report)
    [(n_on, n_current)] = report.sql(
        "select count(*) filter (is_on), count(*) from regime_outlook"
        " where family = 'sort:tails30_ew' and is_current"
    )
    assert report.tile("On now") == f"{n_on} of {n_current}"


def test_the_arbitrage_view_draws_the_frictionless_path(report):
    report.open("arbitrage")
    check_view(report)
    [(sharpe,)] = report.sql(
        "select sharpe from arbitrage_performance"
        " where strategy_id = 'arbitrage:frictionless' and basis = 'target' and period = 'full'"
    )
    assert is_shown_as(report.tile("Frictionless"), sharpe)
    [(total,)] = report.sql(
        "select sum(ln(1 + target_return)) from arbitrage_paths"
        " where strategy_id = 'arbitrage:frictionless'"
    )
    drawn = report.traces("The frictionless portfolio")["All stocks"][1]
    assert drawn[-1] == pytest.approx(total, abs=1e-6)


def test_the_data_view_counts_what_was_left_out_and_credits_nobody_for_a_simulation(report):
    report.open("data")
    check_view(report)
    for label, action in (("Rows left out", "left_out"), ("Rows flagged", "flagged")):
        query = "select coalesce(sum(n_rows), 0) from data_quality where action = ?"
        assert is_shown_as(report.tile(label), report.sql(query, action)[0][0])
    assert "none of the public data sets" in report.card("Data credits").inner_text()
