import numpy as np
import pytest
from statsmodels.stats.multitest import multipletests

from anomaly_warehouse.scorecard.grs import grs, grs_tests
from anomaly_warehouse.scorecard.neighbours import neighbours
from anomaly_warehouse.scorecard.verdicts import verdicts
from support.rerunning import rerun
from support.scorecard import SETTINGS


@pytest.fixture
def card(tiny):
    return tiny.sql("from marts.strategy_scorecard").set_index("strategy_id")


@pytest.mark.parametrize(
    ("signal", "verdict"),
    [
        ("true_signal", "real"),
        ("noise_signal", "no_evidence"),
        ("leaked_signal", "suspected_leak"),
        ("renamed_momentum", "known_anomaly"),
    ],
)
def test_a_planted_signal_gets_its_verdict_in_every_sort(card, signal, verdict):
    rows = card[card.name == signal]
    assert rows.verdict.tolist() == [verdict] * 5
    assert rows.is_suspected_leak.tolist() == [verdict == "suspected_leak"] * 5


def test_the_copy_of_momentum_is_named_as_such(card):
    row = card.loc["signal:decile_ew:renamed_momentum"]
    assert row.nearest_strategy_id == "sort:decile_ew:momentum_12_2"
    assert "momentum_12_2" in row.verdict_text


def test_500_noise_backtests_get_a_width_curve_and_no_winner(tiny, card):
    noise = card[card.index.str.startswith("own:noise_")]
    assert noise.verdict.tolist() == ["no_evidence"] * 500
    assert noise.gross_sharpe.max() > 0.5
    assert noise.expected_sharpe.max() < 0.05
    assert noise.net_sharpe.isna().all()
    widest = tiny.sql("""
        from marts.search_width_curves where panel = 'noise' and top_k = 1 and basis = 'gross'
        order by width desc, delay_days limit 1
    """).iloc[0]
    assert widest.width == 500
    assert widest.choice_low < 0 < widest.choice_high < widest.report


def test_every_strategy_has_a_row_and_no_built_in_is_a_suspect(tiny, card):
    assert set(card.index) == set(tiny.sql("from marts.strategies").strategy_id)
    assert not card.is_suspected_leak[card.source == "sort"].any()


def test_the_built_in_sorts_are_adjusted_among_themselves(card):
    sorts = card[card.source == "sort"]
    expected = multipletests(sorts.p_value.fillna(1), method="holm")[1]
    is_tested = sorts.p_value.notna().to_numpy()
    np.testing.assert_allclose(sorts.holm_p_value[is_tested], expected[is_tested])


def test_declared_trials_count_once_for_each_sort_and_only_against_their_own_series(tiny):
    metadata = """
        select unnest(['true_signal', 'daily_1', 'momentum_12_2']) as name, 1000000000 as n_trials
    """
    with rerun(tiny, {"input_own_metadata": metadata}, ["scorecard_trials"]) as connection:
        trials = connection.sql("from temp.scorecard_trials").df().set_index("strategy_id")
    assert trials.n_trials["signal:decile_vw:true_signal"] == 5 * 10**9
    assert trials.n_trials["signal:decile_vw:noise_signal"] == 25
    assert trials.n_trials["own:daily_1"] == 10**9
    assert trials.n_trials["own:daily_2"] == 503
    assert trials.n_trials["sort:decile_vw:momentum_12_2"] == (trials.test_family == "sort").sum()


def test_trading_figures_equal_those_of_the_returns(tiny, card):
    name = "signal:decile_ew:true_signal"
    months = tiny.sql(
        "from marts.strategy_returns where strategy_id = ? order by month_end", [name]
    )
    months, row = months.dropna(subset="gross_return"), card.loc[name]
    assert row.turnover == pytest.approx(months.turnover.mean())
    at_break_even = months.gross_return - months.turnover * row.break_even_cost_bps / 1e4
    assert at_break_even.mean() == pytest.approx(0, abs=1e-12)
    drag = months.cost.tail(60).mean() / months.gross_return.std() * 12**0.5
    assert row.expected_net_sharpe == pytest.approx(row.expected_sharpe - drag)


def test_grs_tests_a_signals_own_deciles_and_rejects_only_the_true_one(tiny):
    found = tiny.sql("from marts.grs_tests where factor_model = 'ff3'").set_index("strategy_id")
    deciles = tiny.sql("""
        from marts.portfolio_returns
        where characteristic = 'true_signal' and sort_spec = 'decile_ew'
    """).pivot(index="month_end", columns="portfolio", values="gross_return")
    factors = tiny.sql("from marts.factor_returns where factor_model = 'ff3'")
    factors = factors.set_index("month_end").reindex(deciles.index)
    expected = grs(deciles.to_numpy(), factors[["mkt_rf", "smb", "hml"]].to_numpy())
    true = found.loc["signal:decile_ew:true_signal"]
    assert true[list(expected)].to_dict() == pytest.approx(expected)
    assert true.p_value < 1e-6 < 0.01 < found.p_value["signal:decile_ew:noise_signal"]


def test_a_list_of_survivors_gives_no_winner_and_published_series_no_net_figure(real):
    card = real.sql("from marts.strategy_scorecard")
    sorts, published = card[card.source == "sort"], card[card.source.isin(["osap", "jkp"])]
    assert "survivors_only" in set(sorts.verdict)
    assert not sorts.is_winner.any()
    assert published.is_winner.any()
    assert not published.is_suspected_leak.any()
    assert published[["net_sharpe", "expected_net_sharpe"]].isna().all().all()


def test_costs_of_under_half_the_months_count_as_unknown(tiny):
    performance = """
        select * replace (
            if(basis = 'gross', 200, if(strategy_id like '%:decile_ew:%', 99, 100)) as n_months
        ) from {original}
    """
    with rerun(tiny, {"strategy_performance": performance}, ["scorecard_inputs"]) as connection:
        rows = connection.sql("from temp.scorecard_inputs where name = 'true_signal'").df()
    assert rows.sort_spec[rows.net_sharpe.isna()].tolist() == ["decile_ew"]
    assert rows.sort_spec[rows.cost_in_sharpe.isna()].tolist() == ["decile_ew"]


def test_no_strategies_give_empty_tables_and_one_without_returns_a_verdict(tiny):
    inputs = tiny.sql("from scorecard_inputs where n_months = 0 limit 1")
    assert verdicts(inputs, [], SETTINGS)["verdict"].to_pylist() == ["too_short"]
    assert verdicts(inputs[:0], [], SETTINGS).num_rows == 0
    assert neighbours([], tiny.sql("from marts.strategies limit 0")).num_rows == 0
    with tiny.connect() as connection:
        sorts = connection.sql("from scorecard_sorts limit 0").to_arrow_table()
    assert grs_tests(sorts, tiny.sql("from marts.factor_returns limit 0")).num_rows == 0
