"""Every strategy's expected out-of-sample Sharpe ratio, with an interval."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import ndtri

from anomaly_warehouse.decay.validation import Candidate, candidates
from anomaly_warehouse.inference import Floats
from anomaly_warehouse.result_tables import Row, schema, table

PAPER_MEDIAN = 0.55
# The spread of the paper's 60 ratios, from Table 7: a constant of 0.55 with t = 6.73.
PAPER_RATIO_SD = 0.55 / 6.73 * np.sqrt(60)
# A family too small to fit borrows from the first of these that is large enough.
REFERENCE_FAMILIES = ("osap", "jkp", "sort:paper_ew")

FORECASTS = schema(
    text="strategy_id method trained_on",
    flags="is_extrapolated",
    counts="n_training_strategies",
    figures="expected_discount_ratio expected_sharpe lower_sharpe upper_sharpe interval_coverage",
)
SCORES = schema(
    text="family method",
    flags="is_chosen",
    counts="n_strategies",
    figures="""rmse mean_absolute_error mean_error interval_coverage later_half_rmse
    later_half_coverage""",
)


@dataclass(frozen=True)
class Terms:
    """The interval is for the Sharpe ratio realised over `horizon_months`."""

    interval_level: float
    horizon_months: int
    min_in_sample_months: int

    def normal_bounds(self, variance: Floats) -> Floats:
        reach = ndtri((1 + self.interval_level) / 2)
        return np.outer([-reach, reach], np.sqrt(variance))

    def noise(self, strategies: pd.DataFrame, ratios: Floats) -> Floats:
        """Sampling variance over the horizon, and that of a backtest shorter than any fitted."""
        n_months = strategies["n_in_sample_months"].to_numpy(np.float64)
        shortfall = np.maximum(12 / n_months - 12 / self.min_in_sample_months, 0)
        return 12 / self.horizon_months + ratios**2 * shortfall


def scores(strategies: pd.DataFrame, terms: Terms) -> pa.Table:
    """How each method did in each family that is large enough to fit."""
    rows = []
    for family, ranked in _ranked_candidates(strategies).items():
        for candidate in ranked:
            later_rmse, later_coverage = candidate.later_half(terms.interval_level)
            rows.append(
                {
                    "family": family,
                    "method": candidate.method,
                    "is_chosen": candidate is ranked[0],
                    "n_strategies": len(candidate.misses),
                    "rmse": candidate.rmse,
                    "mean_absolute_error": np.abs(candidate.misses).mean(),
                    "mean_error": candidate.misses.mean(),
                    "interval_coverage": candidate.coverage(terms.interval_level),
                    "later_half_rmse": later_rmse,
                    "later_half_coverage": later_coverage,
                }
            )
    return table(rows, SCORES)


def forecasts(strategies: pd.DataFrame, terms: Terms) -> pa.Table:
    """`strategies` has the columns of decay_forecast_inputs. Those without a basis get no row."""
    ranked = _ranked_candidates(strategies)
    rows = list(_observed(strategies[strategies["forecast_basis"] == "post_publication"], terms))
    backtests = strategies[strategies["forecast_basis"] == "in_sample"]
    for (family, is_comparable), members in backtests.groupby(["family", "is_comparable"]):
        source = next((name for name in (str(family), *REFERENCE_FAMILIES) if name in ranked), None)
        if source is None:
            rows += _from_paper(members, terms)
            continue
        # A regression is not trusted with backtests weaker or shorter than any it was tested on.
        usable = [fit for fit in ranked[source] if is_comparable or not fit.predictors]
        best = next(fit for fit in usable if members[fit.predictors].notna().any().all())
        rows += _from_fit(members, best, source, terms)
    return table(rows, FORECASTS)


def _ranked_candidates(strategies: pd.DataFrame) -> dict[str, list[Candidate]]:
    families = strategies[strategies["is_training"]].groupby("family")
    return {str(family): ranked for family, rows in families if (ranked := candidates(rows))}


def _from_fit(members: pd.DataFrame, fit: Candidate, source: str, terms: Terms) -> Iterator[Row]:
    # A published strategy's own outcome, or its twin's in another family, stays out of its fit.
    years = members["publication_year"].where(members["is_published"], 0).to_numpy(np.float64)
    sharpe = members["in_sample_sharpe"].to_numpy(np.float64)
    ratios = fit.ratios(members, years)
    noise = terms.noise(members, ratios)
    bounds = np.empty((2, len(members)))
    for year in np.unique(years):
        rows, errors = years == year, fit.errors(fit.years != year)
        bounds[:, rows] = errors.bounds(sharpe[rows], noise[rows], terms.interval_level)
    labels = {
        "method": fit.method,
        "trained_on": source,
        "n_training_strategies": len(fit.years),
        "interval_coverage": fit.coverage(terms.interval_level),
    }
    is_outside = ~members["is_comparable"].to_numpy(bool) | (sharpe > fit.before.max())
    return _rows(members, ratios * sharpe, bounds, ratios, is_outside, labels)


def _from_paper(members: pd.DataFrame, terms: Terms) -> Iterator[Row]:
    sharpe = members["in_sample_sharpe"].to_numpy(np.float64)
    ratios = np.full(len(members), PAPER_MEDIAN)
    bounds = terms.normal_bounds(terms.noise(members, ratios) + (PAPER_RATIO_SD * sharpe) ** 2)
    is_outside = ~members["is_comparable"].to_numpy(bool)
    return _rows(members, ratios * sharpe, bounds, ratios, is_outside, {"method": "paper_median"})


def _observed(members: pd.DataFrame, terms: Terms) -> Iterator[Row]:
    """Returns earned after publication have already decayed, and take no haircut."""
    sharpe = members["post_publication_sharpe"].to_numpy(np.float64)
    n_months = members["n_post_publication_months"].to_numpy(np.float64)
    bounds = terms.normal_bounds(12 / n_months + 12 / terms.horizon_months)
    ratios, is_outside = np.full(len(members), np.nan), np.zeros(len(members), dtype=bool)
    return _rows(members, sharpe, bounds, ratios, is_outside, {"method": "observed"})


def _rows(
    members: pd.DataFrame,
    expected: Floats,
    bounds: Floats,
    ratios: Floats,
    is_outside: np.ndarray,
    labels: Row,
) -> Iterator[Row]:
    for i, strategy_id in enumerate(members["strategy_id"]):
        yield {
            **labels,
            "strategy_id": strategy_id,
            "expected_discount_ratio": ratios[i],
            "expected_sharpe": expected[i],
            "lower_sharpe": expected[i] + bounds[0, i],
            "upper_sharpe": expected[i] + bounds[1, i],
            "is_extrapolated": is_outside[i],
        }
