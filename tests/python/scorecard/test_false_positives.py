"""How often a search through pure noise gives a winner. Run as a script for the docs' table."""

import numpy as np
import pytest
from scipy.signal import lfilter

from support.scorecard import judge

NOISE = {
    "normal": lambda draws, shape: draws.normal(size=shape),
    "fat tails": lambda draws, shape: draws.standard_t(4, size=shape),
    "autocorrelated": lambda draws, shape: lfilter([1], [1, -0.2], draws.normal(size=shape)),
    "skewed": lambda draws, shape: 4 - draws.gamma(4, size=shape),
}


def searches(kind, n_series, n_months, seeds):
    """The scorecard of one search for each seed, each a family of its own."""
    shape = (n_series, n_months)
    returns = np.vstack([NOISE[kind](np.random.default_rng(seed), shape) for seed in seeds])
    family = np.repeat(seeds, n_series)
    card = judge(0.02 * returns, test_family=family, n_in_family=n_series, n_trials=n_series)
    return card.groupby(family)


@pytest.mark.parametrize(("n_series", "n_months"), [(1, 120), (50, 36), (50, 240)])
def test_noise_rarely_gives_a_winner_and_never_a_leak(n_series, n_months):
    found = searches("normal", n_series, n_months, range(100))
    # At most 0.5% of searches should, so three in a hundred would be a 1.4% event.
    assert found.is_winner.any().sum() <= 2
    assert not found.is_suspected_leak.any().any()
    assert found.obj.expected_sharpe.abs().mean() < 0.05


if __name__ == "__main__":
    for *case, n_seeds in [
        ("normal", 1, 120, 2000),
        ("normal", 500, 216, 400),
        ("normal", 50, 36, 1000),
        ("fat tails", 50, 120, 1000),
        ("autocorrelated", 50, 120, 1000),
        ("skewed", 50, 120, 1000),
        ("skewed", 50, 36, 1000),
    ]:
        parts = np.arange(n_seeds).reshape(20, -1)
        print(*case, n_seeds, sum(searches(*case, seeds).is_winner.any().sum() for seeds in parts))
