from itertools import combinations

import numpy as np
import pytest
from arch.bootstrap import SPA
from scipy import stats
from scipy.optimize import minimize

from anomaly_warehouse.overfitting.bootstrap import BlockBootstrap, superior_predictive_ability
from anomaly_warehouse.overfitting.cross_validation import overfitting_probability
from anomaly_warehouse.overfitting.sharpe import (
    TrackRecord,
    deflated_sharpe,
    expected_best_sharpe,
    probabilistic_sharpe,
    track_record,
)
from anomaly_warehouse.overfitting.shrinkage import fit_mixture, shrink


def noise(seed, *shape):
    return np.random.default_rng(seed).normal(size=shape)


def test_the_deflated_sharpe_ratio_of_bailey_and_lopez_de_prados_example():
    record = TrackRecord(2.5 / 250**0.5, 1250, -3, 10)
    assert expected_best_sharpe(100, 0.5 / 250) == pytest.approx(0.1132, abs=5e-5)
    for n_trials, expected in [(100, 0.9004), (46, 0.9505)]:
        deflated = deflated_sharpe(record, n_trials=n_trials, trial_variance=0.5 / 250)
        assert deflated == pytest.approx(expected, abs=5e-5)


def test_a_year_of_days_at_an_annual_sharpe_of_one_gives_84_percent():
    record = TrackRecord(1 / 252**0.5, 252)
    assert probabilistic_sharpe(record) == pytest.approx(0.84, abs=0.005)
    assert deflated_sharpe(record, n_trials=1) == probabilistic_sharpe(record)


def test_a_track_record_has_scipys_moments_and_none_if_constant():
    returns = np.exp(noise(0, 200))
    record = track_record(returns)
    assert record.skewness == pytest.approx(stats.skew(returns))
    assert record.kurtosis == pytest.approx(stats.kurtosis(returns, fisher=False))
    assert np.isnan(probabilistic_sharpe(track_record(np.full(30, 0.01))))


def test_the_overfitting_probability_is_that_of_a_loop_over_splits():
    returns = noise(1, 83, 7)
    blocks, logits = np.split(returns[3:], 8), []
    for train in combinations(range(8), 4):
        halves = [np.vstack([blocks[b] for b in range(8) if (b in train) == x]) for x in (1, 0)]
        first, second = (half.mean(axis=0) / half.std(axis=0) for half in halves)
        omega = stats.rankdata(second)[first.argmax()] / 8
        logits.append(np.log(omega / (1 - omega)))
    expected = np.mean(np.array(logits) <= 0)
    assert overfitting_probability(returns, n_blocks=8) == pytest.approx(expected)


def test_noise_is_overfit_half_the_time_and_a_dominant_trial_never():
    shares = [overfitting_probability(noise(s, 80, 20), n_blocks=8) for s in range(100)]
    assert np.mean(shares) == pytest.approx(0.5, abs=0.06)
    assert overfitting_probability(noise(0, 160, 20) + 2 * np.eye(20)[3]) == 0


def test_the_mixture_is_as_likely_as_a_general_optimisers():
    t_stats = np.r_[noise(2, 300) * 1.2, 4 + noise(3, 100) * 1.5]

    def log_likelihood(p, first, second, a, b):
        return np.log(
            p * stats.norm.pdf(t_stats, first, (1 + a) ** 0.5)
            + (1 - p) * stats.norm.pdf(t_stats, second, (1 + b) ** 0.5)
        ).sum()

    bounds = [(0.01, 0.99), (-9, 9), (-9, 9), (0, 9), (0, 9)]
    best = minimize(lambda x: -log_likelihood(*x), [0.75, 0, 4, 0.4, 1.2], bounds=bounds)
    prior = fit_mixture(t_stats)
    assert log_likelihood(prior.weights[0], *prior.means, *prior.variances) > -best.fun - 1e-3


def test_shrinkage_is_unbiased_for_the_winners_and_leaves_nothing_of_noise():
    truth = noise(4, 4000)
    t_stats = truth + noise(5, 4000)
    np.testing.assert_allclose(shrink(t_stats), (1 - 1 / np.mean(t_stats**2)) * t_stats)
    winners = t_stats > 2
    assert shrink(t_stats)[winners].mean() == pytest.approx(truth[winners].mean(), abs=0.12)
    assert not shrink(noise(6, 500)).any()


@pytest.mark.parametrize("edge", [0.0, 0.08, 0.12])
def test_the_spa_test_agrees_with_arch(edge):
    returns = noise(7, 300, 12) + np.r_[edge, np.zeros(7), np.full(4, -0.4)]
    peer = SPA(np.zeros(300), -returns, block_size=3, reps=1500, bootstrap="circular", seed=0)
    peer.compute()
    ours = superior_predictive_ability(returns, n_draws=3999)
    assert ours == pytest.approx(peer.pvalues["consistent"], abs=0.05)


def test_the_spa_test_holds_its_size_and_sees_past_hopeless_strategies():
    p_values = [superior_predictive_ability(noise(s, 120, 50), n_draws=199) for s in range(300)]
    assert 0.02 <= np.mean(np.array(p_values) <= 0.05) <= 0.08
    good = noise(0, 400, 1)
    good += 0.125 - good.mean()
    assert superior_predictive_ability(np.hstack([good, noise(1, 400, 300) - 1])) < 0.02


@pytest.mark.parametrize(("n_epochs", "least", "most"), [(106, 0.035, 0.065), (25, 0.01, 0.06)])
def test_95_percent_intervals_miss_the_mean_at_most_about_5_percent(n_epochs, least, most):
    values = noise(8, n_epochs, 3000)
    bootstrap = BlockBootstrap(n_epochs, block_length=6, n_draws=999)
    is_missed = np.abs(values.mean(axis=0)) > bootstrap.half_widths(values, level=0.95)
    assert least <= is_missed.mean() <= most
    assert [bootstrap.p_value(v) <= 0.05 for v in values.T[:200]] == list(is_missed[:200])


@pytest.mark.parametrize(
    "call",
    [
        lambda: expected_best_sharpe(0, 1),
        lambda: overfitting_probability(noise(0, 50, 3), n_blocks=5),
        lambda: shrink(np.array([1, np.nan])),
        lambda: BlockBootstrap(7, block_length=6, n_draws=9),
    ],
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(ValueError, match=r"need|must"):
        call()
