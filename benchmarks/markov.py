"""The multi-start Markov switching fit against one statsmodels fit, and the tests' sizes.

`python -m benchmarks.markov` measures the sizes. Given OSAP's PredictorLSretWide.csv, it compares
the likelihoods on every predictor instead.
"""

import sys
import warnings
from collections.abc import Callable

import numpy as np
import pandas as pd
from statsmodels.tsa.regime_switching.markov_regression import MarkovRegression

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.regimes.fit import fit_regimes
from anomaly_warehouse.regimes.significance import (
    bootstrap_p_value,
    chi_square_p_value,
    likelihood_ratio,
)
from anomaly_warehouse.seeding import generator
from benchmarks.harness import Comparison, timed

N_MONTHS = 600
N_SERIES = 50
# Log-likelihoods this close are the same optimum.
TOLERANCE = 1e-3


def switching_returns(random: np.random.Generator) -> Floats:
    """Calm, profitable spells and turbulent, flat ones."""
    is_calm = np.cumsum(random.random(N_MONTHS) < 0.04) % 2 == 0
    returns = random.normal(np.where(is_calm, 0.008, 0), np.where(is_calm, 0.02, 0.05))
    for month in range(1, N_MONTHS):
        returns[month] += 0.1 * returns[month - 1]
    return returns


def statsmodels_log_likelihood(percent: Floats) -> float:
    """With its defaults, on percent returns, which suit its optimiser better than decimals."""
    model = MarkovRegression(percent[1:], 2, exog=percent[:-1], switching_variance=True)
    with warnings.catch_warnings(action="ignore"):
        return model.fit().llf


def run(scale: float) -> list[Comparison]:
    count = max(2, round(N_SERIES * scale))
    series = [100 * switching_returns(generator("markov benchmark", i)) for i in range(count)]
    fit_regimes(series[0])
    statsmodels_log_likelihood(series[0])
    ours, our_seconds = timed(lambda: [fit_regimes(one).log_likelihood for one in series])
    theirs, peer_seconds = timed(lambda: [statsmodels_log_likelihood(one) for one in series])
    gains = np.subtract(ours, theirs)
    assert (gains > -TOLERANCE).all(), "statsmodels found a higher likelihood"
    assert np.median(gains) < TOLERANCE, "the likelihoods differ"
    return [
        Comparison(
            work=f"{count} Markov switching fits of {N_MONTHS} months, with standard errors",
            peer="statsmodels MarkovRegression",
            our_seconds=our_seconds,
            peer_seconds=peer_seconds,
            note=f"eight starts against one, on one core; ours is higher on "
            f"{(gains > TOLERANCE).sum()} series and lower on none",
        )
    ]


def compare_on_osap(path: str) -> pd.DataFrame:
    """Our log-likelihood less statsmodels', on each predictor's latest unbroken run."""
    gains = {}
    for name, column in pd.read_csv(path, index_col="date").items():
        is_missing = column.loc[: column.last_valid_index()].isna()
        spells = is_missing.cumsum()
        percent = column.loc[spells.index[(spells == spells.iloc[-1]) & ~is_missing]].to_numpy()
        fit = fit_regimes(percent)
        if fit.status != "short":
            gains[name] = fit.log_likelihood - statsmodels_log_likelihood(percent)
    return pd.Series(gains).sort_values(na_position="first").to_frame("gain")


def garch_noise(random: np.random.Generator, n_months: int) -> Floats:
    """A constant mean with clustered volatility."""
    returns, variance = random.normal(size=n_months), 1.0
    for month in range(n_months):
        returns[month] *= np.sqrt(variance)
        variance = 0.05 + 0.1 * returns[month] ** 2 + 0.85 * variance
    return returns


def rejection_rates(n_samples: int = 400, n_months: int = 223, n_draws: int = 39) -> pd.DataFrame:
    """How often each test finds two regimes at 5% in noise as long as the paper's sample."""
    noises: dict[str, Callable[[np.random.Generator], Floats]] = {
        "normal": lambda random: random.normal(size=n_months),
        "Student t, 4 degrees": lambda random: random.standard_t(4, size=n_months),
        "GARCH(1, 1)": lambda random: garch_noise(random, n_months),
    }
    rows = []
    for name, noise in noises.items():
        for sample in range(n_samples):
            random = generator("markov size", name, sample)
            returns = noise(random)
            if fit_regimes(returns).status == "ok":
                paper = chi_square_p_value(likelihood_ratio(returns))
                bootstrap, _ = bootstrap_p_value(returns, n_draws, random)
                rows.append((name, paper <= 0.05, bootstrap <= 0.05))
    rejections = pd.DataFrame(rows, columns=["noise", "paper", "bootstrap"]).groupby("noise")
    return rejections.mean().assign(n_fitted=rejections.size())


if __name__ == "__main__":
    print((compare_on_osap(sys.argv[1]) if sys.argv[1:] else rejection_rates()).to_string())
