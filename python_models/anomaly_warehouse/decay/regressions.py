"""Regressions across strategies, and McLean and Pontiff's panel regression."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import stdtr

from anomaly_warehouse.inference import ols
from anomaly_warehouse.result_tables import Row, schema, table

GROUP = ["family", "is_hedged"]
REGRESSIONS = schema(
    text="family exhibit outcome term",
    flags="is_hedged",
    counts="regression n_strategies",
    figures="coefficient standard_error t_stat p_value r_squared",
)
PANELS = schema(
    text="family sample period",
    flags="is_hedged",
    counts="n_strategies n_months n_observations",
    figures="in_sample_mean coefficient standard_error t_stat",
)
LATER_PERIODS = ("post_sample", "post_publication")


def cross_sections(values: pd.DataFrame, specifications: pd.DataFrame) -> pa.Table:
    """Each specification in each family, on the strategies that have all its variables.

    `values` is long: family, is_hedged, strategy_id, variable, value. A specification has an
    exhibit, a regression number, an outcome, terms (separated by spaces) and has_intercept.
    """
    rows: list[Row] = []
    for _, group in values.groupby(GROUP):
        wide = group.pivot(index="strategy_id", columns="variable", values="value")
        labels = group.iloc[0][GROUP].to_dict()
        for specification in specifications.to_dict("records"):
            names = [specification["outcome"], *specification["terms"].split()]
            if set(names) <= set(wide.columns):
                rows += _fit(wide[names], {**labels, **specification})
    return table(rows, REGRESSIONS)


def panel_regressions(months: pd.DataFrame) -> pa.Table:
    """`months` has family, is_hedged, is_replicated and the columns of `period_effects`."""
    rows: list[Row] = []
    for (family, is_hedged), group in months.groupby(GROUP, observed=True):
        for sample, chosen in (("all", group), ("replicated", group[group["is_replicated"]])):
            labels = {"family": family, "is_hedged": is_hedged, "sample": sample}
            rows += [{**labels, **effect} for effect in period_effects(chosen)]
    return table(rows, PANELS)


def period_effects(months: pd.DataFrame) -> Iterator[Row]:
    """Returns on period dummies and a fixed effect per strategy, with errors clustered by month.

    `months` has strategy_id, month_index, period and monthly_return.
    """
    periods = [period for period in LATER_PERIODS if (months["period"] == period).any()]
    if not periods:
        return
    columns = months[["monthly_return"]].assign(
        **{period: (months["period"] == period).astype(float) for period in periods}
    )
    by_strategy = columns.groupby(months["strategy_id"], observed=True)
    within = (columns - by_strategy.transform("mean")).to_numpy()
    fit = ols(within[:, 0], within[:, 1:], clusters=months["month_index"], has_intercept=False)
    # The fixed effects use up degrees of freedom that the demeaned regression does not see.
    freedom = len(months) - len(periods)
    errors = fit.standard_errors * np.sqrt(freedom / (freedom - by_strategy.ngroups))
    in_sample = months[months["period"] == "in_sample"]
    means = in_sample.groupby("strategy_id", observed=True)["monthly_return"].mean()
    for period, coefficient, error in zip(periods, fit.coefficients, errors, strict=True):
        yield {
            "period": period,
            "n_strategies": by_strategy.ngroups,
            "n_months": months["month_index"].nunique(),
            "n_observations": len(months),
            "in_sample_mean": means.mean(),
            "coefficient": coefficient,
            "standard_error": error,
            "t_stat": coefficient / error,
        }


def _fit(variables: pd.DataFrame, labels: Row) -> Iterator[Row]:
    values = variables.to_numpy()
    fit = ols(values[:, 0], values[:, 1:], has_intercept=labels["has_intercept"])
    terms = ["constant"] * labels["has_intercept"] + labels["terms"].split()
    p_values = 2 * stdtr(fit.n_observations - len(terms), -np.abs(fit.t_stats))
    for i, term in enumerate(terms):
        if np.isfinite(fit.coefficients[i]):
            yield {
                **labels,
                "term": term,
                "n_strategies": fit.n_observations,
                "coefficient": fit.coefficients[i],
                "standard_error": fit.standard_errors[i],
                "t_stat": fit.t_stats[i],
                "p_value": p_values[i],
                "r_squared": fit.r_squared,
            }
