"""The tables that are weightings of one leaderboard: Figures 1 to 3 and Table 1."""

import numpy as np
import pandas as pd

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.leaderboard.intervals import epoch_bootstrap, estimate
from anomaly_warehouse.leaderboard.pool import Board
from anomaly_warehouse.leaderboard.settings import Settings
from anomaly_warehouse.leaderboard.width import by_width
from anomaly_warehouse.overfitting.bootstrap import share_at_least
from anomaly_warehouse.seeding import generator

TOP_TIER, NEXT_TIER = 5, 50
NEIGHBOURS = 1.25


def rank_table(board: Board, settings: Settings) -> pd.DataFrame:
    is_ranked = ~np.isnan(board.choice)
    n_epochs = is_ranked.sum(axis=0)
    means = {
        name: np.sum(values, axis=0, where=is_ranked) / n_epochs
        for name, values in {
            "in_sample_sharpe": board.sharpe,
            "report": board.report,
            "choice": board.choice,
            "gross_choice": board.gross,
            "turnover": board.turnover,
        }.items()
    }
    return pd.DataFrame(
        {"rank": np.arange(1, len(n_epochs) + 1), "n_epochs": n_epochs}
        | means
        | estimate(
            "smoothed_report", _smoothed(board.report), settings, level=0.9, is_in_sample=True
        )
        | estimate("smoothed_choice", _smoothed(board.choice), settings, level=0.9)
    )


def _smoothed(by_rank: Floats) -> Floats:
    """Each rank averaged with those within a quarter of it. NaN where the rank itself is."""
    rank = np.arange(1, by_rank.shape[1] + 1)
    first = np.ceil(rank / NEIGHBOURS).astype(int) - 1
    last = np.minimum((rank * NEIGHBOURS).astype(int), len(rank))

    def sums(values: Floats) -> Floats:
        running = np.pad(np.cumsum(values, axis=1), ((0, 0), (1, 0)))
        return running[:, last] - running[:, first]

    is_ranked = ~np.isnan(by_rank)
    return sums(np.nan_to_num(by_rank)) / np.where(is_ranked, sums(is_ranked * 1.0), np.nan)


def width_table(board: Board, top_k: int, settings: Settings) -> pd.DataFrame:
    widths = range(top_k, board.choice.shape[1] + 1)
    figures = np.array([board.report, board.choice, board.gross, board.turnover])
    report, choice, gross, turnover = by_width(figures, board.n_candidates, widths, top_k)
    return pd.DataFrame(
        {"top_k": top_k, "width": widths, "n_epochs": len(choice)}
        | estimate("report", report, settings, is_in_sample=True)
        | estimate("choice", choice, settings)
        | estimate("overstatement", report - choice, settings, is_in_sample=True)
        | {"gross_choice": gross.mean(axis=0), "turnover": turnover.mean(axis=0)}
    )


def gain_table(board: Board, settings: Settings) -> pd.DataFrame:
    """One row: the wide search, and what it gains on the narrow one."""
    n_candidates = board.choice.shape[1]
    wide = min(settings.wide_width, n_candidates)
    narrow = settings.narrow_width if settings.narrow_width < wide else 1
    figures = np.array([board.report, board.choice, board.turnover])
    report, choice, turnover = by_width(figures, board.n_candidates, [narrow, wide], 1)
    columns = (
        {"n_epochs": len(choice), "n_candidates": n_candidates}
        | {"narrow_width": narrow, "wide_width": wide}
        | {"report": report[:, 1].mean(), "narrow_turnover": turnover[:, 0].mean()}
        | estimate("choice", choice[:, 1:], settings)
        | estimate("pick_best_gain", np.diff(choice), settings)
    )
    if narrow >= 4:
        top_4 = by_width(board.choice, board.n_candidates, [narrow, wide], 4)
        columns |= estimate("top_4_gain", np.diff(top_4), settings)
    return pd.DataFrame(columns)


def headline_table(board: Board, settings: Settings) -> pd.DataFrame:
    """One row: the gains, and ranks 1 to 5 against 6 to 50."""
    table = gain_table(board, settings)
    if bootstrap := epoch_bootstrap(len(board.choice), settings):
        table = table.assign(n_blocks=bootstrap.n_blocks, block_epochs=bootstrap.block_length)
    leaders = board.choice[board.n_candidates > TOP_TIER, :NEXT_TIER]
    if len(leaders) == 0:
        return table
    differences = leaders[:, :TOP_TIER].mean(axis=1) - np.nanmean(leaders[:, TOP_TIER:], axis=1)
    bootstrap = epoch_bootstrap(len(differences), settings)
    return table.assign(
        **estimate("tier_difference", differences[:, None], settings),
        tier_p_value=bootstrap.p_value(differences) if bootstrap else np.nan,
        tier_permutation_p_value=permutation_p_value(leaders, settings.n_draws),
    )


def permutation_p_value(leaders: Floats, n_draws: int) -> float:
    """The paper's two-sided test: shuffle the leading ranks within each epoch."""
    observed, drawn = 0.0, np.zeros(n_draws)
    draws = generator("leaderboard tiers")
    for row in leaders:
        values = row[~np.isnan(row)]
        # The difference of the tiers' means is linear in the top tier's sum.
        scores = (values - values.mean()) * (1 / TOP_TIER + 1 / (len(values) - TOP_TIER))
        observed += scores[:TOP_TIER].sum()
        top = np.argpartition(draws.random((n_draws, len(values))), TOP_TIER)[:, :TOP_TIER]
        drawn += scores[top].sum(axis=1)
    return share_at_least(np.abs(drawn), abs(observed) * (1 - 1e-12))
