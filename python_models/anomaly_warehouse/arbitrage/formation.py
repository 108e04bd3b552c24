"""One month's target books, or the reason that there is none."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

from anomaly_warehouse.arbitrage.estimator import factor_loadings, linear_signal, unit_weights
from anomaly_warehouse.arbitrage.models import Model
from anomaly_warehouse.arbitrage.trees import tree_signal
from anomaly_warehouse.arbitrage.windows import Window
from anomaly_warehouse.cache import Cache
from anomaly_warehouse.inference import Floats


@dataclass(frozen=True)
class Target:
    """Weights at an annual volatility of one. `reason` says why they are absent or adjusted."""

    weights: Floats | None
    reason: str | None = None


def form_targets(
    window: Window, features: Sequence[str], models: Sequence[Model], min_stocks: int, cache: Cache
) -> list[Target]:
    """Each model's target on one sample."""
    n_stocks = window.returns.shape[1]
    loadings: dict[str, Floats] = {}
    targets = []
    for model in models:
        # The mean, the loadings and a regression's coefficients must leave something to fit.
        n_used = 1 + model.n_eigenvectors + (0 if model.profile else len(features))
        if n_stocks < (needed := max(min_stocks, n_used + 1)):
            targets.append(Target(None, f"too few stocks: {n_stocks} of the {needed} needed"))
            continue
        if model.variant not in loadings:
            loadings[model.variant] = factor_loadings(window, model.variant)
        strongest = loadings[model.variant][: model.n_eigenvectors]
        targets.append(_target(window, features, model, strongest, cache))
    return targets


def _target(
    window: Window, features: Sequence[str], model: Model, loadings: Floats, cache: Cache
) -> Target:
    notes = []
    if len(loadings) < model.n_eigenvectors:
        notes.append(f"only {len(loadings)} of the {model.n_eigenvectors} eigenvectors exist")
    if model.profile:
        values = tree_signal(window, loadings, model.family, model.profile, cache)
    else:
        signal = linear_signal(window, loadings, model.variant)
        values = signal.values
        if signal.is_collinear.any():
            notes.append(
                f"collinear features: {', '.join(compress(features, signal.is_collinear))}"
            )
    weights = unit_weights(values, window.returns)
    if weights is None:
        notes.insert(0, "no signal is left after hedging")
    return Target(weights, "; ".join(notes) or None)
