"""Running books through every formation month, from the warehouse's tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from typing import Any

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyRelation
from numpy.typing import NDArray

from anomaly_warehouse.arbitrage.execution import Books, Levers, Rebalance, Stocks
from anomaly_warehouse.arbitrage.tables import by_month, records
from anomaly_warehouse.inference import Floats
from anomaly_warehouse.result_tables import from_columns

Row = Mapping[str, Any]

COSTS = ("cost", "spread_cost", "impact_cost", "borrow_cost")
WEIGHTS = ("target", "drifted", "executed")
SCHEMA = pa.schema(
    {"book_id": pa.string(), "month_index": pa.int32()}
    | dict.fromkeys(("gross_return", *COSTS, "turnover"), pa.float64())
    | dict.fromkeys(("gross_exposure", "net_exposure"), pa.float64())
    | dict.fromkeys(("n_long", "n_short"), pa.int32())
    | {"security_numbers": pa.list_(pa.int32())}
    | {f"{name}_weights": pa.list_(pa.float64()) for name in WEIGHTS}
)
DEFAULTS = {
    "gross_cap": None,
    "band": 0,
    "relative_band": 0,
    "first_month_index": 0,
    "has_holdings": False,
}


def trade_books(
    books: DuckDBPyRelation,
    models: DuckDBPyRelation,
    fits: DuckDBPyRelation,
    months: DuckDBPyRelation,
    stocks: DuckDBPyRelation,
    settings: DuckDBPyRelation,
) -> pa.Table:
    """A row for each book and formation month, from the book's first target on.

    `books` has book_id, model, volatility_target and any of `DEFAULTS`. The return is that of the
    month after, and null until that has happened, or if nothing is held, closed or paid in it.
    """
    wanted = [DEFAULTS | book for book in records(books.order("book_id"))]
    calendar = records(months.order("month_index"))
    if not wanted or not calendar:
        return SCHEMA.empty_table()
    [(borrow_fee,)] = settings.select("borrow_fee").fetchall()
    universes = dict(models.select("model, universe").fetchall())
    formed = fits.join(books.select("model"), "model", how="semi").filter("weights is not null")
    signals = {
        (model.as_py(), index.as_py()): weights.values.to_numpy()
        for model, index, weights in zip(
            *formed.select("model, month_index, weights").to_arrow_table().columns, strict=True
        )
    }
    columns = ["month_index", *(field.name for field in fields(Stocks))]
    span = f"month_index between {calendar[0]['month_index']} and {calendar[-1]['month_index']}"
    months_run = [SCHEMA.empty_table()]
    for universe in sorted({universes[book["model"]] for book in wanted}):
        alike = [book for book in wanted if universes[book["model"]] == universe]
        rows = stocks.filter(f"is_in_{universe} and {span}").select(*columns)
        members = {index: Stocks(**month) for index, month in by_month(rows)}
        months_run.extend(_run(alike, signals, calendar, members, borrow_fee))
    return pa.concat_tables(months_run)


def _run(
    books: Sequence[Row],
    signals: Mapping[tuple[str, int], Floats],
    calendar: Sequence[Row],
    members: Mapping[int, Stocks],
    borrow_fee: float,
) -> Iterator[pa.Table]:
    levers = (np.array([book[field.name] for book in books], float) for field in fields(Levers))
    state = Books(Levers(*levers))
    has_started = np.zeros(len(books), bool)
    for month in calendar:
        index = month["month_index"]
        stocks = members.get(index, Stocks.none())
        targets = np.zeros((len(books), len(stocks.security_number)))
        is_open = np.zeros(len(books), bool)
        for row, book in enumerate(books):
            if index >= book["first_month_index"] and (book["model"], index) in signals:
                targets[row], is_open[row] = signals[book["model"], index], True
        has_started |= is_open
        trade = state.rebalance(stocks, targets, is_open)
        if month["held_month_end"]:
            returns = state.hold(index + 1, month["held_risk_free"])
        else:
            returns = np.full(len(books), np.nan)
            state.clear()
        is_idle = ~is_open & (trade.turnover == 0) & (returns == 0)
        columns = {
            "book_id": [book["book_id"] for book in books],
            "month_index": [index] * len(books),
            "gross_return": np.where(is_idle, np.nan, returns),
            **_measures(trade, month["has_spreads"] & ~is_idle, borrow_fee),
            **_holdings(trade, books),
        }
        yield from_columns(columns, SCHEMA).filter(has_started)


def _measures(trade: Rebalance, is_costed: NDArray[np.bool_], borrow_fee: float) -> dict[str, Any]:
    gross, net = np.abs(trade.executed).sum(axis=1), trade.executed.sum(axis=1)
    spread_cost = np.where(is_costed, trade.spread_cost, np.nan)
    borrow_cost = borrow_fee / 12 * np.maximum(gross - net, 0) / 2
    return {
        "cost": spread_cost + trade.impact_cost + borrow_cost,
        "spread_cost": spread_cost,
        "impact_cost": trade.impact_cost,
        "borrow_cost": borrow_cost,
        "turnover": trade.turnover,
        "gross_exposure": gross,
        "net_exposure": net,
        "n_long": np.count_nonzero(trade.executed > 0, axis=1),
        "n_short": np.count_nonzero(trade.executed < 0, axis=1),
    }


def _holdings(trade: Rebalance, books: Sequence[Row]) -> dict[str, list[Any]]:
    """Lists of the stocks that a book wants, holds or closes, for the books that keep them."""
    columns: dict[str, list[Any]] = {name: [None] * len(books) for name in SCHEMA.names[-4:]}
    for row, book in enumerate(books):
        if book["has_holdings"]:
            is_used = (trade.target[row] != 0) | (trade.drifted[row] != 0)
            columns["security_numbers"][row] = trade.security_numbers[is_used]
            for name in WEIGHTS:
                columns[f"{name}_weights"][row] = getattr(trade, name)[row, is_used]
    return columns
