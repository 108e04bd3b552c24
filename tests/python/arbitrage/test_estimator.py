"""The estimator against a plain N x N version, and on markets whose truth is planted."""

import numpy as np
import pytest
from scipy.stats import rankdata

from anomaly_warehouse.arbitrage import trees
from anomaly_warehouse.arbitrage.estimator import factor_loadings
from anomaly_warehouse.arbitrage.formation import form_targets
from anomaly_warehouse.arbitrage.models import Model, Profile
from anomaly_warehouse.arbitrage.windows import CrossSection, Window
from anomaly_warehouse.cache import Cache
from anomaly_warehouse.inference import ols, sharpe_ratio
from anomaly_warehouse.seeding import generator
from support.arbitrage import drifting_features, plain_weights, windows

PROFILE = Profile(max_depth=2, n_rounds=15, learning_rate=0.3, min_leaf_share=0.03, n_bins=16)
LINEAR, VARIANT_B = Model("a"), Model("b", variant="B")
TREES = [Model(family, family, profile=PROFILE) for family in ("mean_trees", "panel_trees")]


@pytest.fixture
def cache(tmp_path):
    return Cache(tmp_path / "cache.sqlite")


def noise(seed, n_features=9, n_stocks=80, persistence=0.9):
    features = drifting_features(seed, 13, n_features, n_stocks, persistence)
    return features, generator("returns", seed).normal(0.01, 0.1, (13, n_stocks))


def form(features, returns, models, cache, min_stocks=5):
    [(_, window)] = windows(features, returns)
    names = [f"x{number}" for number in range(features.shape[1])]
    return window, form_targets(window, names, models, min_stocks, cache)


def test_features_are_ranked_within_the_sample_with_ties_averaged():
    random = generator("ranks")
    numbers = random.permutation(200).astype(np.int32)
    values = random.integers(0, 9, (3, 200)) * random.choice([-0.1, 0.1], (3, 200))
    values[:, numbers % 2 == 1] = np.nan
    sample = np.arange(0, 200, 4, dtype=np.int32)
    month = CrossSection.of(numbers, numbers / 1000, values)
    window = Window.of([month, month], sample, np.array([2, 0], np.int32))
    kept = values[[2, 0]][:, np.argsort(numbers)][:, sample]
    np.testing.assert_allclose(window.ranks[0], rankdata(kept, axis=1) / 51 - 0.5, atol=1e-15)
    np.testing.assert_array_equal(window.returns, [sample / 1000])


@pytest.mark.parametrize("variant", "AB")
@pytest.mark.parametrize("seed", range(4))
def test_weights_equal_a_plain_n_by_n_implementation(seed, variant, cache):
    features, returns = noise(seed, n_features=11 + seed, n_stocks=60 + 30 * seed)
    features[:, 0] = features[:, 0].round()
    models = [Model("m", variant=variant, n_eigenvectors=k) for k in range(1, 11)]
    for model, target in zip(models, form(features, returns, models, cache)[1], strict=True):
        expected = plain_weights(features, returns[1:], model.n_eigenvectors, variant)
        np.testing.assert_allclose(0.2 * target.weights, expected, atol=1e-9)
        assert target.reason is None


@pytest.mark.parametrize("seed", range(4))
def test_weights_sum_to_zero_are_hedged_and_hit_the_volatility_target(seed, cache):
    window, targets = form(*noise(seed), [LINEAR, *TREES], cache)
    for target in targets:
        assert abs(target.weights.sum()) < 1e-10
        assert abs(factor_loadings(window, "A")[:6] @ target.weights).max() < 1e-10
        assert (window.returns @ target.weights).std(ddof=1) * 12**0.5 == pytest.approx(1)


def test_the_risk_free_rate_changes_no_weight(cache):
    features, returns = noise(0)
    rate = generator("rate").uniform(0, 0.01, (13, 1))
    models = [LINEAR, VARIANT_B, *TREES]
    raw, excess = (form(features, r, models, cache)[1] for r in (returns, returns - rate))
    for first, second in zip(raw, excess, strict=True):
        np.testing.assert_allclose(first.weights, second.weights, atol=1e-10)


@pytest.mark.parametrize("model", [LINEAR, VARIANT_B])
def test_collinear_features_are_named_and_add_nothing(model, cache):
    features, returns = noise(0)
    extra = np.stack([-features[:, 2], np.ones_like(returns)], axis=1)
    [plain] = form(features, returns, [model], cache)[1]
    [target] = form(np.hstack([features, extra]), returns, [model], cache)[1]
    assert target.reason == "collinear features: x2, x9, x10"
    np.testing.assert_allclose(target.weights, plain.weights, atol=1e-9)


def test_too_few_stocks_give_no_book_and_the_count(cache):
    linear, tree = form(*noise(0, n_stocks=16), [LINEAR, TREES[0]], cache)[1]
    assert (linear.weights, linear.reason) == (None, "too few stocks: 16 of the 17 needed")
    assert tree.weights is not None
    [tree] = form(*noise(0, n_stocks=16), TREES[:1], cache, min_stocks=30)[1]
    assert (tree.weights, tree.reason) == (None, "too few stocks: 16 of the 30 needed")


def test_features_that_never_move_leave_variant_a_without_eigenvectors(cache):
    [target] = form(*noise(0, persistence=1), [LINEAR], cache)[1]
    assert target.reason == "only 0 of the 6 eigenvectors exist"
    assert np.isfinite(target.weights).all()


def test_nothing_left_to_bet_on_gives_no_book(cache):
    features, returns = noise(0, n_features=4)
    same = np.broadcast_to(returns[:, :1], returns.shape)
    targets = form(features, same, [LINEAR, VARIANT_B, *TREES], cache)[1]
    targets += form(features, returns, [VARIANT_B], cache)[1]
    for target in targets:
        assert target.weights is None
        assert target.reason.startswith("no signal is left after hedging")


def test_the_cache_refits_only_changed_windows_and_equals_a_fresh_fit(cache, tmp_path, monkeypatch):
    fits, booster = [], trees.xgboost.Booster
    monkeypatch.setattr(trees.xgboost, "Booster", lambda *a: fits.append(1) or booster(*a))
    features, returns = noise(0)
    form(features, returns, TREES, cache)
    again = form(features, returns * (1 + 1e-15), TREES, cache)[1]
    assert len(fits) == 2
    fresh = form(features, returns * (1 + 1e-15), TREES, Cache(tmp_path / "cold.sqlite"))[1]
    for cached, fitted in zip(again, fresh, strict=True):
        np.testing.assert_array_equal(cached.weights, fitted.weights)
    returns[5, 3] += 0.1
    form(features, returns, TREES, cache)
    assert len(fits) == 6
    features[-1, 0] *= -1
    form(features, returns, TREES, cache)
    assert len(fits) == 8


def test_given_bins_change_nothing_that_xgboost_would_find():
    random = generator("bins")
    features, latest = random.integers(0, 16, (2, 500, 5), np.uint8)
    targets = (abs(features[:, 0] - 8.0) + random.normal(size=500)).astype(np.float32)
    options = {"max_depth": 2, "eta": 0.3, "min_child_weight": 15, "base_score": 0, "nthread": 1}
    booster = trees.xgboost.train(options, trees.xgboost.DMatrix(features, targets), 15)
    found = trees.predict(features, targets, latest, *vars(PROFILE).values(), "")
    np.testing.assert_allclose(found, booster.inplace_predict(latest), atol=1e-5)


def planted(label, n_months, n_features, n_stocks, mispricing, premium=0.0):
    """Feature 0 is mispriced, 1 is the loading on a factor that pays `premium`, 2 sets beta."""
    features = drifting_features(label, n_months, n_features, n_stocks, persistence=0.98)
    random, known = generator("planted", label), np.roll(features, 1, axis=0)
    market = random.normal(0.006, 0.045, (n_months, 1))
    factor = random.normal(premium, 0.02, (n_months, 1))
    returns = mispricing(known[:, 0]) + known[:, 1] * factor + (1 + 0.2 * known[:, 2]) * market
    return features, returns + random.normal(0, 0.08, returns.shape), market[13:, 0], factor[13:, 0]


def earned(features, returns, models, cache, scale=lambda weights: 0.2):
    """Each model's returns out of sample, by default at 20% volatility in sample."""
    names = [str(number) for number in range(features.shape[1])]
    return np.transpose(
        [
            [
                scale(target.weights) * target.weights @ returns[month + 1]
                for target in form_targets(window, names, models, 30, cache)
            ]
            for month, window in windows(features[:-1], returns[:-1])
        ]
    )


def test_planted_mispricing_is_earned_with_little_beta(cache):
    features, returns, market, _ = planted("alpha", 400, 20, 500, lambda x: 0.006 * x)
    for series in earned(features, returns, [LINEAR, VARIANT_B], cache):
        fit = ols(series, market, lags="auto")
        assert fit.t_stats[0] > 6
        assert abs(fit.coefficients[1]) < 0.2


def test_variant_b_hedges_away_a_premium_that_is_only_factor_risk_and_variant_a_does_not(cache):
    """Per dollar held. docs/arbitrage.md says why the authors' program keeps the premium."""
    features, returns, *_ = planted("risk", 300, 20, 3000, lambda x: 0, premium=0.01)
    models = [Model("unhedged", n_eigenvectors=0), LINEAR, VARIANT_B]
    per_dollar = earned(features, returns, models, cache, lambda weights: 1 / abs(weights).sum())
    unhedged, variant_a, variant_b = per_dollar.mean(axis=1)
    assert ols(per_dollar[0]).t_stats[0] > 6
    assert abs(variant_b) < 0.1 * unhedged
    assert variant_a > 0.4 * unhedged


def test_a_nonlinear_signal_lets_the_trees_beat_the_linear_model(cache):
    features, returns, *_ = planted("curve", 80, 10, 400, lambda x: 0.03 * (abs(x) - 0.8))
    linear, *boosted = sharpe_ratio(earned(features, returns, [LINEAR, *TREES], cache))
    assert min(boosted) > max(linear, 0) + 1.5
