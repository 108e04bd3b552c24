import json

import numpy as np
import pytest

from anomaly_warehouse.report.blocks import compact_json, packed
from anomaly_warehouse.report.histories import STEPS_PER_UNIT, history


@pytest.mark.parametrize("seed", range(5))
def test_a_century_of_rounding_moves_wealth_by_half_a_basis_point_at_most(seed):
    draws = np.random.default_rng(seed)
    months = np.sort(draws.choice(1300, 1200, replace=False))
    gross = draws.normal(0.005, 10 ** draws.uniform(-5, -1), 1200)
    # A cost too small to survive the rounding of any one month.
    net = np.where(draws.random(1200) < 0.1, np.nan, gross - 0.00003)
    shuffled = draws.permutation(1200)
    stored = history(months[shuffled], gross[shuffled], net[shuffled], np.full(1200, np.nan))

    steps, costs = (np.array(stored[name], float) for name in ("gross", "cost"))
    assert list(stored["first_month"] + np.flatnonzero(~np.isnan(steps))) == list(months)
    assert stored["regime"] == []
    for path, returns in ((steps, gross), (steps - costs, net)):
        wealth = np.exp(path[~np.isnan(path)].cumsum() / STEPS_PER_UNIT)
        np.testing.assert_allclose(wealth, np.cumprod(1 + returns[~np.isnan(returns)]), 5.001e-5)


def test_a_month_of_returns_costs_and_regime_takes_under_seven_bytes():
    draws = np.random.default_rng(0)
    gross = draws.normal(0, 0.04, (50, 1200))
    net = gross - draws.uniform(0, 0.004, gross.shape)
    rows = zip(gross, net, draws.beta(0.2, 0.2, gross.shape), strict=True)
    text = compact_json([history(np.arange(1200), *row) for row in rows])
    assert len(json.loads(text)) == 50
    assert len(packed(text)) / gross.size < 7
