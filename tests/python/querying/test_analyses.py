"""Each question's answer, against a planted truth or the same sum done another way."""

import io

import duckdb
import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from scipy import stats

from anomaly_warehouse.cli import main
from anomaly_warehouse.questions import questions
from support.building import PROJECT


def query(folder, *words):
    return CliRunner().invoke(main, ["query", *words], env={"ANOMALY_WAREHOUSE": str(folder)})


def answer(warehouse, name, **settings):
    pairs = [f"--var={key}={value}" for key, value in settings.items()]
    result = query(warehouse.folder, name, "--csv", *pairs)
    assert result.exit_code == 0, result.output
    rows = pd.read_csv(io.StringIO(result.stdout), dtype={"security_id": str})
    assert len(rows) > 0
    return rows


def returns(warehouse, prefix):
    rows = warehouse.sql("from marts.strategy_returns where starts_with(strategy_id, ?)", [prefix])
    return rows.pivot(index="month_end", columns="strategy_id", values="gross_return")


def test_published_returns_fall_after_the_sample_and_again_after_publication(real):
    osap = answer(real, "what_survives_publication").set_index("family").loc["osap"]
    assert osap.in_sample_return > osap.post_sample_return > osap.post_publication_return > 0
    # McLean and Pontiff (2016) find a fall of 58%.
    assert osap.share_left == pytest.approx(0.42, abs=0.1)


def test_costs_hurt_a_monthly_signal_more_and_break_even_marks_the_loss(demo):
    rows = answer(demo, "what_survives_costs", sort_spec="decile_vw").set_index("strategy_id")
    cost = rows.gross_return - rows.net_return
    assert cost["sort:decile_vw:reversal_1m"] > 3 * cost["sort:decile_vw:gross_profit_to_assets"]
    np.testing.assert_allclose(cost, 12 * rows.monthly_turnover * rows.paid_bps / 1e4)
    assert list(rows.net_return > 0) == list(rows.break_even_bps > rows.paid_bps)


def test_the_gap_between_weightings_is_a_paired_test(demo):
    row = answer(demo, "what_needs_small_stocks").set_index("name").loc["asset_growth"]
    pair = returns(demo, "sort:tails30").filter(regex=":asset_growth$").dropna()
    expected = stats.ttest_rel(pair.iloc[:, 0], pair.iloc[:, 1]).statistic
    assert row.difference_t_stat == pytest.approx(expected)
    assert row.equal_weight_return == pytest.approx(12 * pair.iloc[:, 0].mean())


def test_the_legs_add_up_and_a_linear_premium_comes_from_both(demo):
    rows = answer(demo, "which_leg_earns").set_index("characteristic")
    whole = 12 * returns(demo, "sort:decile_ew:").mean()["sort:decile_ew:" + rows.index]
    np.testing.assert_allclose(rows.from_long_leg + rows.from_short_leg, whole, atol=1e-10)
    planted = rows.loc[["gross_profit_to_assets", "asset_growth"]]
    assert (planted.from_long_leg / planted.long_short_return).between(0.25, 0.75).all()


def test_momentum_has_an_alpha_until_momentum_is_a_factor(real):
    without, with_momentum = (
        answer(real, "what_factors_cannot_explain", factor_model=model)
        .set_index("strategy_id")
        .loc["osap:Mom12m"]
        for model in ("ff3", "ff5_umd")
    )
    assert without.alpha_t_stat > 4
    assert with_momentum.annual_alpha < without.annual_alpha / 2
    assert with_momentum.umd_loading > 1


def test_low_beta_pays_in_a_crash_and_high_beta_loses(real):
    rows = answer(real, "what_pays_in_a_crash").set_index("strategy_id")
    worst = rows.return_in_worst_months
    assert worst["jkp:beta_60m"] > 0.03 and worst["osap:Beta"] < -0.03
    n_months = returns(real, "osap:Beta")["osap:Beta"].count()
    assert rows.n_worst_months["osap:Beta"] == pytest.approx(n_months / 10, abs=1)


def test_the_pairs_are_those_that_pandas_finds(tiny):
    rows = answer(tiny, "which_are_the_same_bet")
    rows = rows[
        rows.other_strategy_id.str.startswith("sort:") & rows.strategy_id.str.startswith("sort:")
    ]
    pairs = returns(tiny, "sort:decile_ew:").corr(min_periods=60).stack()
    expected = {pair: r for pair, r in pairs.items() if pair[0] < pair[1] and abs(r) > 0.8}
    found = rows.set_index(["strategy_id", "other_strategy_id"]).correlation.to_dict()
    assert found == pytest.approx(expected)


def test_the_widest_search_adds_more_to_the_report_than_to_earnings(real):
    rows = answer(real, "what_a_wider_search_buys")
    assert not rows.duplicated(["panel", "n_tried"]).any()
    assert (rows.reported_gain.dropna() > 0).all()
    industries = rows[rows.panel == "industries"].set_index("n_tried")
    assert industries.reported_gain[256] > industries.earned_gain[256]
    assert industries.earned_gain.sum() == pytest.approx(np.diff(industries.earned[[1, 256]])[0])


def test_what_is_on_now_leaves_out_series_that_have_stopped(real):
    rows = answer(real, "what_is_on_now")
    osap = rows[rows.strategy_id.str.startswith("osap:")]
    series = returns(real, "osap:")
    assert series.iloc[-1].isna().any() and series.iloc[-1][osap.strategy_id].notna().all()
    np.testing.assert_allclose(osap.mean_monthly_return, series.mean()[osap.strategy_id])


def test_a_stocks_score_weighs_each_theme_once(demo):
    best = answer(demo, "which_stocks_rank_best").iloc[0]
    catalog = demo.sql("from marts.characteristic_catalog").set_index("characteristic")
    ranks = demo.sql(
        "from marts.characteristic_ranks where security_id = ? order by month_end desc limit 1",
        [best.security_id],
    )[catalog.index].iloc[0]
    themes = ranks.where(catalog.sign == 1, 1 - ranks).groupby(catalog.anomaly_group).mean()
    assert best.score == pytest.approx(themes.mean())
    assert best.score > 0.55


def test_the_planted_signal_heads_the_users_list_and_no_noise_passes(tiny):
    rows = answer(tiny, "what_should_i_expect").set_index("strategy_id")
    assert set(rows.index.str.split(":").str[0]) == {"own", "signal"}
    assert rows.index[0].endswith(":true_signal") and rows.verdict.iloc[0] == "real"
    assert not rows.verdict.filter(like="noise").str.startswith("real").any()


def test_the_arbitrage_book_keeps_its_return_less_band_and_costs(tiny):
    rows = answer(tiny, "what_arbitrage_keeps").set_index("strategy_id")
    months = tiny.sql("from marts.strategy_returns where strategy_id like 'arbitrage:%'")
    net = months.groupby("strategy_id").net_return
    expected = 12 * net.mean()[net.count() >= 12]
    assert set(rows.index) == set(expected.index)
    np.testing.assert_allclose(rows.net_return, expected[rows.index], atol=1e-10)
    np.testing.assert_allclose(
        rows.target_return - rows.lost_to_band - rows.lost_to_costs, rows.net_return, atol=1e-10
    )
    assert rows.lost_to_band["arbitrage:frictionless"] == pytest.approx(0)
    assert (rows.lost_to_band.filter(like="trees") != 0).all()


def test_every_question_is_listed_documented_and_tested(tmp_path):
    listing = query(tmp_path).output
    tests = "".join(path.read_text(encoding="utf-8") for path in PROJECT.glob("tests/**/*.py"))
    for name in questions():
        assert name in listing
        assert f"`{name}`" in (PROJECT / "docs" / "bi.md").read_text(encoding="utf-8")
        assert name in tests


def test_simulated_figures_are_labelled(tiny):
    result = query(tiny.folder, "which_leg_earns", "--rows", "3")
    assert "SIMULATED" in result.stderr
    assert "from_long_leg" in result.stdout and "\n3 of " in result.stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["nothing"], "no analyses/nothing.sql"),
        (["what_survives_costs", "--var", "spec=a"], "no var spec. It has: sort_spec"),
        (["what_survives_costs", "--var", "sort_spec"], "NAME=VALUE"),
        (["what_survives_costs", "--as-of", "2015-12-31"], "anomalies_as_of_2015_12_31.duckdb"),
        (["what_survives_costs"], "Run `dbt build`"),
    ],
)
def test_a_mistake_is_named(tmp_path, words, cause):
    result = query(tmp_path, *words)
    assert result.exit_code != 0
    assert cause in result.output


def test_a_users_own_question_runs_and_their_text_stays_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with duckdb.connect("anomalies.duckdb") as published:
        published.execute(
            "create schema marts; create table marts.build_info as select false is_simulated"
        )
    (tmp_path / "analyses").mkdir()
    (tmp_path / "analyses" / "mine.sql").write_text(
        "select {{ anomaly_warehouse.text(var('name')) }} as a, -1 as b"
        " from {{ ref('build_info') }}"
    )
    assert query(".", "mine", "--csv", "--var", "name==it's").output == "a,b\n'=it's,-1\n"
    assert "needs --var name=VALUE" in query(".", "mine").output
