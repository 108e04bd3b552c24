"""Newey-West alphas of 5,000 strategies under four factor models, beside statsmodels."""

import duckdb
import numpy as np
import pandas as pd
import statsmodels.api as sm

from anomaly_warehouse.performance.alphas import FACTORS, MODELS, alphas
from anomaly_warehouse.performance.samples import batches
from anomaly_warehouse.seeding import generator
from benchmarks.harness import Comparison, timed

MONTHS = pd.date_range("1975-01-31", periods=600, freq="ME")
PEER_STRATEGIES = 200


def run(scale: float) -> list[Comparison]:
    count = max(round(5000 * scale), 1)
    random = generator("benchmark", "alphas")
    returns = random.normal(0.003, 0.03, (count, len(MONTHS)))
    factors = pd.DataFrame(random.normal(0, 0.03, (len(MONTHS), len(FACTORS))), columns=FACTORS)
    factor_returns = pd.concat(
        factors.assign(factor_set="french", factor_model=model, month_end=MONTHS)
        for model in MODELS
    )
    samples = pd.DataFrame(
        {
            "strategy_id": [f"{number:06}" for number in range(count)],
            "month_indexes": [(12 * MONTHS.year + MONTHS.month - 1).to_numpy()] * count,
            "returns": list(returns),
        }
    ).assign(
        basis="gross",
        period="full",
        factor_set="french",
        first_month_end=MONTHS[0],
        n_months=len(MONTHS),
    )
    relation = duckdb.connect().from_df(samples)
    ours, our_seconds = timed(lambda: alphas(batches(relation), factor_returns))

    subset = returns[:PEER_STRATEGIES]
    designs = [sm.add_constant(factors[list(names)].to_numpy()) for names in MODELS.values()]
    theirs, peer_seconds = timed(
        lambda: [
            sm.OLS(series, design).fit(cov_type="HAC", cov_kwds={"maxlags": 5}).tvalues[0]
            for series in subset
            for design in designs
        ]
    )
    found = ours.to_pandas().sort_values(["strategy_id", "factor_model"])["alpha_t_stat"]
    np.testing.assert_allclose(found[: len(theirs)], theirs, atol=1e-9)
    return [
        Comparison(
            f"Alphas of {count:,} strategies, 600 months, four factor models",
            "statsmodels",
            our_seconds,
            peer_seconds * count / len(subset),
            f"statsmodels is timed on {len(subset)} strategies and scaled up",
        )
    ]
