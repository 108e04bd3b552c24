"""Every table that a pool gives, as (output, rows) pairs for the marts of the same names."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from anomaly_warehouse.inference import Floats, sharpe_ratio
from anomaly_warehouse.leaderboard import curves
from anomaly_warehouse.leaderboard.calendar import first_day, last_day
from anomaly_warehouse.leaderboard.holding import Outcome
from anomaly_warehouse.leaderboard.intervals import estimate
from anomaly_warehouse.leaderboard.pool import Board, Pool
from anomaly_warehouse.leaderboard.rules import PAIRED_RULES
from anomaly_warehouse.leaderboard.settings import View, gross_view
from anomaly_warehouse.overfitting.bootstrap import superior_predictive_ability
from anomaly_warehouse.overfitting.cross_validation import overfitting_probability
from anomaly_warehouse.overfitting.sharpe import (
    deflated_sharpe,
    probabilistic_sharpe,
    sharpe_from_sums,
    track_record,
)

Tables = Iterator[tuple[str, pd.DataFrame]]

BY_VIEW = ("ranks", "width_curves", "headlines", "picks", "delays")
TOP_PICKS = 10
MIN_ROWS_TO_TEST = 24


def epoch_tables(pool: Pool) -> Tables:
    view = gross_view(pool.delay_days)
    if not (board := pool.board(view)):
        return
    months, n = pool.settings.out_of_sample_months, pool.settings.in_sample_periods
    epochs = {epoch.out_of_sample.period.number: epoch for epoch in pool.epochs}
    rows = [
        {
            "epoch_start": first_day(number, months),
            "epoch_end": last_day(number, months),
            "in_sample_start": first_day(number - n, months),
            "n_in_sample": epochs[number].n_in_sample,
            "n_out_of_sample": epochs[number].out_of_sample.n_rows,
            "n_candidates": n_candidates,
            "has_costs": epochs[number].has(view._replace(basis="net")),
        }
        for number, n_candidates in zip(board.numbers.tolist(), board.n_candidates, strict=True)
    ]
    yield "epochs", pd.DataFrame(rows)


def view_tables(pool: Pool, view: View) -> Tables:
    """The tables of BY_VIEW."""
    if not (board := pool.board(view)):
        return
    settings = pool.settings
    yield "ranks", curves.rank_table(board, settings)
    for top_k in settings.top_ks:
        if top_k <= board.choice.shape[1]:
            yield "width_curves", curves.width_table(board, top_k, settings)
    yield "headlines", curves.headline_table(board, settings)
    yield "picks", _picks(pool, board)
    if view._replace(delay_days=1) in pool.views:
        no_delay = pool.board(view, ranked_on=view._replace(delay_days=0))
        for ranking, ranked in {"same_delay": board, "no_delay": no_delay}.items():
            if ranked:
                yield "delays", _top_tenth(pool, ranked).assign(ranking=ranking)


def _picks(pool: Pool, board: Board) -> pd.DataFrame:
    epoch, rank = np.nonzero(~np.isnan(board.choice[:, :TOP_PICKS]))
    strategies = np.concatenate([order[:TOP_PICKS] for order in board.orders])
    months = pool.settings.out_of_sample_months
    return pool.candidates.iloc[strategies].assign(
        epoch_start=np.array([first_day(number, months) for number in board.numbers])[epoch],
        epoch_end=np.array([last_day(number, months) for number in board.numbers])[epoch],
        rank=rank + 1,
        in_sample_sharpe=board.sharpe[epoch, rank],
        report=board.report[epoch, rank],
        choice=board.choice[epoch, rank],
        gross_choice=board.gross[epoch, rank],
        turnover=board.turnover[epoch, rank],
    )


def _top_tenth(pool: Pool, board: Board) -> pd.DataFrame:
    sizes = np.maximum(board.n_candidates // 10, 1)
    means = np.array([[row[:size].mean()] for row, size in zip(board.choice, sizes, strict=True)])
    return pd.DataFrame({"n_epochs": len(means)} | estimate("choice", means, pool.settings))


def subpool_tables(pool: Pool, view: View) -> Tables:
    """The gain from width in the whole grid, and in the part with or without each label."""
    if not (whole := pool.board(view)):
        return
    labels = pool.candidates
    subpools = {"all": np.ones(len(labels), bool)}
    for column in ("family", "speed", "direction"):
        values = labels[column].unique()
        for value in values if len(values) > 1 else []:
            subpools[f"{column}={value}"] = (labels[column] == value).to_numpy()
            if len(values) > 2:
                subpools[f"{column}!={value}"] = (labels[column] != value).to_numpy()
    for name, among in subpools.items():
        if board := whole.among(among):
            yield "subpools", curves.gain_table(board, pool.settings).assign(subpool=name)


def rule_tables(pool: Pool, outcomes: list[Outcome]) -> Tables:
    held = Outcome(*np.swapaxes(outcomes, 0, 1))
    annual = pool.rows_a_year / held.n_rows
    sharpe = sharpe_from_sums(held.total.sum(0), held.squares.sum(0), held.n_rows.sum(0))
    columns = estimate("choice", held.total * annual, pool.settings) | {
        "rule": PAIRED_RULES[: len(sharpe)],
        "n_epochs": len(outcomes),
        "gross_choice": (held.gross * annual).mean(axis=0),
        "turnover": (held.turnover * annual).mean(axis=0),
        "sharpe": sharpe * np.sqrt(pool.rows_a_year),
        "mean_strategies_held": held.n_held.mean(axis=0),
        "cash_share": (held.n_held == 0).mean(axis=0),
    }
    yield "rules", pd.DataFrame(columns)


def overfitting_tables(pool: Pool, returns: Floats, rows_a_year: int) -> Tables:
    """Tests of the whole sample's best strategy. `returns` is rows by strategies."""
    sharpes = sharpe_ratio(returns.T, periods_per_year=1)
    # A backtest of a few rows has bootstrap draws without any, whose t-statistics swamp the rest.
    is_active = np.count_nonzero(returns, axis=0) >= MIN_ROWS_TO_TEST // 2
    trials = np.flatnonzero(~np.isnan(sharpes) & is_active)
    if len(returns) < MIN_ROWS_TO_TEST or len(trials) < 2:
        return
    best = trials[sharpes[trials].round(12).argmax()]
    record = track_record(returns[:, best])
    variance = sharpes[trials].var(ddof=1)
    row = {
        "candidate": pool.candidates["candidate"].iloc[best],
        "n_candidates": len(trials),
        "n_returns": len(returns),
        "frequency": "monthly" if rows_a_year == 12 else "daily",
        "sharpe": record.sharpe * np.sqrt(rows_a_year),
        "probabilistic_sharpe": probabilistic_sharpe(record),
        "deflated_sharpe": deflated_sharpe(record, n_trials=len(trials), trial_variance=variance),
        "overfitting_probability": overfitting_probability(returns[:, trials]),
        "spa_p_value": superior_predictive_ability(
            returns[:, trials], n_draws=pool.settings.n_draws
        ),
    }
    yield "overfitting", pd.DataFrame([row])
