"""Each strategy's tests, expectations and verdict."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import stdtr

from anomaly_warehouse.overfitting.sharpe import deflated_sharpe, track_record
from anomaly_warehouse.performance.samples import Samples
from anomaly_warehouse.result_tables import schema
from anomaly_warehouse.scorecard.expectations import expectations
from anomaly_warehouse.scorecard.multiple_testing import benjamini_yekutieli, holm, kept_shares
from anomaly_warehouse.scorecard.rules import LABELS, MIN_MONTHS, WINNERS, Settings, verdict

# A figure is surely above a limit if it clears it by this many standard errors.
SURE = 3
MIN_LEAK_MONTHS = 6
SCHEMA = schema(
    text="strategy_id verdict verdict_label verdict_text decay_method",
    flags="is_winner is_suspected_leak",
    figures="""t_stat p_value holm_p_value by_p_value deflated_sharpe shrunk_sharpe
    decay_adjusted_sharpe expected_sharpe expected_sharpe_lower expected_sharpe_upper
    expected_net_sharpe""",
)


def verdicts(inputs: pd.DataFrame, batches: Iterable[Samples], settings: Settings) -> pa.Table:
    """`inputs` has the columns of scorecard_inputs, and `batches` the full gross samples."""
    if inputs.empty:
        return SCHEMA.empty_table()
    card = inputs.set_index("strategy_id", drop=False).rename_axis(None)
    card = card.join(_significance(card))
    card = card.join(_leaks(card, settings))
    is_tested = card["t_stat"].notna() & (card["n_months"] >= MIN_MONTHS)
    card["kept_share"] = _kept_shares(card[is_tested & ~card["is_suspected_leak"]])
    card["deflated_sharpe"] = _deflated(batches, card["n_trials"])
    forecasts = expectations(card, settings)
    card = card.assign(**forecasts)
    card.loc[~is_tested, ["p_value", "holm_p_value", "by_p_value", "deflated_sharpe"]] = np.nan
    card[["verdict", "verdict_text"]] = [
        verdict(row, settings.significance_level) for row in card.itertuples()
    ]
    # Survivorship is neither luck nor decay, so nothing has taken it out of these.
    card.loc[card["verdict"] == "survivors_only", forecasts.columns] = np.nan
    card["verdict_label"] = card["verdict"].map(LABELS)
    card["is_winner"] = card["verdict"].isin(WINNERS)
    return pa.Table.from_pandas(card, SCHEMA, preserve_index=False)


def _significance(card: pd.DataFrame) -> pd.DataFrame:
    """Two-sided, because a sign is easily chosen after the fact."""
    # Newey-West errors are noisy, and among many strategies some come out too small by chance.
    classical, robust = card["classical_t_stat"], card["newey_west_t_stat"]
    t_stats = np.sign(classical) * np.minimum(classical.abs(), robust.abs())
    tests = pd.DataFrame({"t_stat": t_stats})
    tests["p_value"] = 2 * stdtr(card["n_months"] - 1, -t_stats.abs())
    p_values, n_trials = tests["p_value"].fillna(1).to_numpy(), card["n_trials"].to_numpy()
    for column, adjust in (("holm_p_value", holm), ("by_p_value", benjamini_yekutieli)):
        adjusted = np.empty(len(card))
        for rows in card.groupby("test_family").indices.values():
            for count in np.unique(n_trials[rows]):
                is_alike = n_trials[rows] == count
                adjusted[rows[is_alike]] = adjust(p_values[rows], count)[is_alike]
        tests[column] = adjusted
    return tests


def _leaks(card: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    sharpe = card["gross_sharpe"].abs()
    error = np.sqrt((12 + sharpe**2 / 2) / card["n_months"])
    is_significant = card["holm_p_value"] <= settings.significance_level
    # Diversification alone can lift a portfolio of strategies past the limit.
    is_base = card["built_from"].isna()
    by_sharpe = is_base & is_significant & (sharpe - SURE * error > settings.leak_sharpe)
    by_ic = (card["n_ic_months"] >= MIN_LEAK_MONTHS) & (
        card["strongest_ic"].abs() - SURE * card["strongest_ic_error"] > settings.leak_ic
    )
    # A leak is in the signal, so it taints every sort on it.
    is_direct = (by_sharpe | by_ic).groupby([card["test_family"], card["name"]]).transform("any")
    is_inherited = is_significant & card["built_from"].isin(card.loc[is_direct, "source"])
    return pd.DataFrame(
        {
            "is_sharpe_implausible": by_sharpe,
            "is_ic_implausible": by_ic,
            "is_leak_inherited": is_inherited,
            "is_suspected_leak": is_direct | is_inherited,
        }
    )


def _kept_shares(card: pd.DataFrame) -> pd.Series:
    shares = pd.Series(np.nan, card.index)
    for _, family in card.groupby("test_family"):
        shares[family.index] = kept_shares(
            family["t_stat"].to_numpy(),
            family["holm_p_value"].to_numpy(),
            family["n_months"].to_numpy(),
            family["n_trials"] == family["n_in_family"],
        )
    return shares


def _deflated(batches: Iterable[Samples], n_trials: pd.Series) -> pd.Series:
    trials = n_trials.to_dict()
    return pd.Series(
        {
            name: deflated_sharpe(track_record(row[np.isfinite(row)]), n_trials=trials[name])
            for samples in batches
            for name, row in zip(samples.periods["strategy_id"], samples.returns, strict=True)
        },
        dtype=np.float64,
    )
