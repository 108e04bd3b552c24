import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.multitest import multipletests

from anomaly_warehouse.scorecard.multiple_testing import benjamini_yekutieli, holm
from support.scorecard import judge, with_sharpe

STRONG = with_sharpe(1.5)
COSTS = {"net_sharpe": 1.2, "net_t_stat": 5.0, "cost_in_sharpe": 0.3}
SPANNED = {"spanning_alpha_t_stat": 1.0, "n_nearest_months": 240}
LATER = {"in_sample_sharpe": 2.5, "out_of_sample_sharpe": 0.2, "out_of_sample_t_stat": 0.6}


def noise(n_series, n_months=240, seed=0):
    return np.random.default_rng(seed).normal(0, 0.03, (n_series, n_months))


@pytest.mark.parametrize("n_unseen", [0, 300])
@pytest.mark.parametrize(("adjust", "method"), [(holm, "holm"), (benjamini_yekutieli, "fdr_by")])
def test_adjusted_p_values_equal_statsmodels_with_unseen_trials_as_ones(adjust, method, n_unseen):
    p_values = np.repeat(np.random.default_rng(1).random(40) ** 8, 2)
    expected = multipletests(np.append(p_values, np.ones(n_unseen)), method=method)[1][:80]
    np.testing.assert_allclose(adjust(p_values, 80 + n_unseen), expected)


@pytest.mark.parametrize(
    ("expected", "returns", "known"),
    [
        ("real", STRONG, COSTS),
        ("real_before_costs", STRONG, {}),
        ("lost_to_costs", STRONG, COSTS | {"net_t_stat": 1.0}),
        ("lost_to_costs", STRONG, COSTS | {"cost_in_sharpe": 0.9}),
        ("survivors_only", STRONG, COSTS | {"is_without_exits": True}),
        ("faded", STRONG, LATER | {"n_out_of_sample_months": 60}),
        ("real_before_costs", STRONG, LATER | {"n_out_of_sample_months": 59}),
        ("explained", STRONG, {"alpha": 0.001, "alpha_t_stat": 1.0}),
        ("explained", STRONG, {"alpha": 0.0}),
        ("explained", STRONG, SPANNED | {"nearest_correlation": -0.3}),
        ("real_before_costs", STRONG, SPANNED | {"nearest_correlation": 0.2}),
        ("real_before_costs", STRONG, {"source": "osap", "nearest_correlation": 1.0}),
        ("unproven", with_sharpe(0.55), {}),
        ("no_evidence", with_sharpe(0.3), {}),
        ("no_evidence", with_sharpe(-0.55), {}),
        ("no_evidence", with_sharpe(0.9), {"n_trials": 10**9}),
        ("wrong_sign", -STRONG, {}),
        ("known_anomaly", with_sharpe(0.1), {"nearest_correlation": -0.95}),
        ("known_anomaly", STRONG, {"rank_correlation": 0.95}),
        ("too_short", with_sharpe(3, 35), {}),
        ("too_short", np.full(240, 0.01), {}),
        ("too_short", np.array([0.01]), {}),
        ("suspected_leak", with_sharpe(5), {}),
        ("suspected_leak", with_sharpe(-5), {}),
        ("suspected_leak", with_sharpe(20, 18), {}),
        ("real_before_costs", with_sharpe(4, 48), {}),
        (
            "suspected_leak",
            with_sharpe(0.1),
            {"strongest_ic": 1.0, "strongest_ic_error": 0.0, "n_ic_months": 200},
        ),
    ],
)
def test_each_rule_gives_its_verdict(expected, returns, known):
    row = judge(returns, **known).iloc[0]
    assert row.verdict == expected
    assert row.is_winner == expected.startswith("real")
    assert row.is_suspected_leak == (expected == "suspected_leak")
    is_withheld = expected in ("suspected_leak", "too_short", "survivors_only")
    assert np.isnan(row.expected_sharpe) == np.isnan(row.shrunk_sharpe) == is_withheld


def test_unknown_costs_give_no_net_figure():
    row = judge(STRONG).iloc[0]
    assert np.isnan(row.expected_net_sharpe)
    assert "costs are unknown" in row.verdict_text


def test_a_leak_taints_its_other_sorts_and_portfolios_of_it_but_no_other_signal():
    card = judge(
        np.array([with_sharpe(9), with_sharpe(1), STRONG, with_sharpe(5), with_sharpe(5)]),
        name=["leak", "leak", "sound", "timed", "diversified"],
        source=["signal"] * 3 + ["regime", "meta"],
        test_family=["signal"] * 3 + ["regime:signal", "meta:osap"],
        built_from=[None] * 3 + ["signal", "osap"],
    )
    assert card.is_suspected_leak.tolist() == [True, True, False, True, False]


def test_one_familys_figures_do_not_depend_on_another():
    published = noise(30) + np.linspace(0, 0.01, 30)[:, None]
    alone = judge(published, test_family="osap")
    sizes = [30] * 30 + [200] * 200
    beside = judge(
        np.vstack([published, noise(200, seed=1)]),
        test_family=["osap"] * 30 + ["own"] * 200,
        n_in_family=sizes,
        n_trials=sizes,
    )
    assert beside[:30].verdict_text.tolist() == alone.verdict_text.tolist()
    np.testing.assert_allclose(beside[:30].select_dtypes(float), alone.select_dtypes(float))


def test_declared_trials_lower_every_measure_of_confidence():
    few, many = (judge(with_sharpe(1.1), n_trials=n).iloc[0] for n in (1, 1000))
    assert many.holm_p_value == pytest.approx(1000 * few.p_value)
    assert few.p_value == pytest.approx(2 * stats.t.sf(few.t_stat, 239))
    assert few.shrunk_sharpe == pytest.approx(1.1 * (1 - 1 / few.t_stat**2))
    for column in ("deflated_sharpe", "shrunk_sharpe", "expected_sharpe"):
        assert 0 < many[column] < few[column] - 0.03


def test_one_true_strategy_among_500_is_the_only_winner_and_keeps_an_expectation():
    card = judge(np.vstack([with_sharpe(1.15), noise(499, seed=3)]))
    assert card.is_winner.to_numpy().nonzero()[0].tolist() == [0]
    assert 0.25 < card.expected_sharpe[0] < 0.55 * 1.15


def test_later_months_update_the_forecast_by_their_precision():
    # The forecast's variance is 0.2 - 12 / 120, and that of thirty later years is 1 / 30.
    known = {
        "forecast_sharpe": 0.8,
        "forecast_width": 2 * stats.norm.ppf(0.95) * 0.2**0.5,
        "n_in_sample_months": 240,
        "out_of_sample_sharpe": 0.4,
        "n_out_of_sample_months": 360,
    }
    row = judge(STRONG, **known).iloc[0]
    assert row.decay_adjusted_sharpe == pytest.approx((10 * 0.8 + 30 * 0.4) / 40)
    assert row.expected_sharpe == pytest.approx(0.5 * row.shrunk_sharpe / 1.5)
    margin = stats.norm.ppf(0.95) * (1 / 40 + 0.1) ** 0.5
    assert row.expected_sharpe_upper - row.expected_sharpe == pytest.approx(margin)
    observed = judge(STRONG, **known, decay_method="observed").iloc[0]
    assert observed.decay_adjusted_sharpe == pytest.approx(0.8)
