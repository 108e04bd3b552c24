"""The verdict: the first rule that applies to a strategy, and its reason in words."""

from dataclasses import dataclass
from typing import Any

import numpy as np

MIN_MONTHS = 36
# Returns or ranks this closely correlated are the same bet.
COPY_CORRELATION = 0.9
# The bar for follow-up questions, put only to a strategy that has passed the main test.
MIN_T_STAT = 2
# Standard errors of a correlation. The closest of a thousand unrelated series reaches about 3.4.
MIN_NEIGHBOUR_SCORE = 4
MIN_LATER_MONTHS = 60
# A p-value within this multiple of the significance level is a near miss.
NEAR_MISS = 5
USER_SOURCES = ("own", "signal")

LABELS = {
    "suspected_leak": "Suspected leak",
    "too_short": "Too little data",
    "known_anomaly": "A known anomaly",
    "wrong_sign": "Wrong sign",
    "no_evidence": "No evidence",
    "unproven": "Not proven",
    "explained": "Nothing new",
    "faded": "Faded",
    "lost_to_costs": "Lost to costs",
    "survivors_only": "Tested on survivors only",
    "real_before_costs": "Real before costs",
    "real": "Real after costs",
}
WINNERS = ("real", "real_before_costs")


@dataclass(frozen=True)
class Settings:
    significance_level: float
    leak_sharpe: float
    leak_ic: float
    interval_level: float
    horizon_months: int


def verdict(row: Any, level: float) -> tuple[str, str]:
    """A key of LABELS and its reason, for a row of figures in which NaN means unknown."""
    if row.is_suspected_leak:
        return "suspected_leak", _leak(row)
    if row.n_months < MIN_MONTHS:
        return "too_short", f"It has {row.n_months} of the {MIN_MONTHS} months that a test needs."
    if np.isnan(row.t_stat):
        return "too_short", "Its returns never vary, so there is nothing to test."

    evidence = (
        f"Sharpe ratio {row.gross_sharpe:.2f} before costs over {row.n_months} months, "
        f"{_p_value(row.holm_p_value)} after allowing for {row.n_trials:,} "
        f"{'trial' if row.n_trials == 1 else 'trials'}."
    )
    is_users = row.source in USER_SOURCES
    if is_users and (copy := _copy(row)):
        return "known_anomaly", f"{copy} {evidence}"
    if row.holm_p_value <= level and row.t_stat < 0:
        return "wrong_sign", f"It reliably loses money. {evidence} Check its sign and its costs."
    if row.t_stat <= 0 or min(row.holm_p_value, row.by_p_value) > NEAR_MISS * level:
        return "no_evidence", f"Luck could explain this result. {evidence}"
    if row.holm_p_value > level:
        return "unproven", f"Suggestive, but short of the {level:.0%} bar. {evidence}"
    if is_users and (explanation := _explanation(row)):
        return "explained", f"{explanation} {evidence}"
    key, finding = _prospects(row)
    if key in WINNERS and row.is_without_exits:
        return "survivors_only", (
            "It passes every test, but the stock data records no delisting, and a list of "
            f"survivors can produce such a result by itself. {evidence}"
        )
    return key, f"{finding} {evidence}"


def _leak(row: Any) -> str:
    if row.is_leak_inherited:
        return "It is built from strategies of which one is a suspected leak. Mend that one first."
    if row.is_ic_implausible:
        figure = f"Its ranks have a correlation of {row.strongest_ic:.2f} with later returns"
    elif row.is_sharpe_implausible:
        figure = f"Its Sharpe ratio is {row.gross_sharpe:.1f}"
    else:
        figure = "Another sort on the same signal has an extreme Sharpe ratio"
    return f"{figure}, which is implausible. Check that every input was known on its date."


def _copy(row: Any) -> str | None:
    for what, correlation, name in (
        ("ranks", row.rank_correlation, row.nearest_characteristic),
        ("returns", row.nearest_correlation, row.nearest_anomaly),
    ):
        if abs(correlation) >= COPY_CORRELATION:
            return f"It repeats {name}: their {what} have a correlation of {correlation:.2f}."
    return None


def _explanation(row: Any) -> str | None:
    benchmarks = {f"the {row.factor_model} factors": row.alpha_t_stat}
    if abs(row.nearest_correlation) * row.n_nearest_months**0.5 >= MIN_NEIGHBOUR_SCORE:
        benchmarks[f"{row.nearest_anomaly} and its next nearest anomalies"] = (
            row.spanning_alpha_t_stat
        )
    for what, t_stat in benchmarks.items():
        if t_stat < MIN_T_STAT:
            return f"It earns no clear alpha (t = {t_stat:.1f}) over {what}."
    if np.isfinite(row.alpha) and np.isnan(row.alpha_t_stat):
        return f"It is an exact mix of the {row.factor_model} factors."
    return None


def _prospects(row: Any) -> tuple[str, str]:
    if (
        row.n_out_of_sample_months >= MIN_LATER_MONTHS
        and row.out_of_sample_sharpe < row.in_sample_sharpe / 2
        and row.out_of_sample_t_stat < MIN_T_STAT
    ):
        return "faded", (
            f"It worked once: its Sharpe ratio fell from {row.in_sample_sharpe:.2f} in sample "
            f"to {row.out_of_sample_sharpe:.2f} out of sample."
        )
    expected = (
        f"Expect a Sharpe ratio of {row.expected_sharpe:.2f} ({row.expected_sharpe_lower:.2f} to "
        f"{row.expected_sharpe_upper:.2f}) before costs"
    )
    if np.isnan(row.net_sharpe):
        return "real_before_costs", f"Unlikely to be luck, but its costs are unknown. {expected}."
    expected += f" and {row.expected_net_sharpe:.2f} after."
    if row.net_t_stat >= MIN_T_STAT and row.expected_net_sharpe > 0:
        return "real", f"Unlikely to be luck, and it pays its costs. {expected}"
    return "lost_to_costs", (
        "Unlikely to be luck, but costs leave no clear profit: its net Sharpe ratio was "
        f"{row.net_sharpe:.2f}. {expected}"
    )


def _p_value(value: float) -> str:
    return "p < 0.001" if value < 0.001 else f"p = {value:.3f}"
