"""Fitting models in every formation month, from the warehouse's tables."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyRelation
from tqdm import tqdm

from anomaly_warehouse.arbitrage.formation import form_targets
from anomaly_warehouse.arbitrage.models import Model, read_models
from anomaly_warehouse.arbitrage.tables import by_month, records
from anomaly_warehouse.arbitrage.windows import CrossSection, Integers, Window
from anomaly_warehouse.cache import Cache
from anomaly_warehouse.threads import map_ahead

SCHEMA = pa.schema(
    {
        "model": pa.string(),
        "month_index": pa.int32(),
        "n_stocks": pa.int32(),
        "reason": pa.string(),
        "weights": pa.list_(pa.float64()),
    }
)
MONTHS_PER_READ = 24


class _Sample(NamedTuple):
    month_index: int
    sections: list[CrossSection]
    features: list[str]
    models: list[Model]
    numbers: Integers


def fit_models(
    models: DuckDBPyRelation,
    months: DuckDBPyRelation,
    stocks: DuckDBPyRelation,
    inputs: DuckDBPyRelation,
    settings: DuckDBPyRelation,
    cache: Cache,
) -> pa.Table:
    """A row for each model and month. Weights follow the order of the universe's stock numbers."""
    [options] = records(settings)
    wanted = [m for m in read_models(records(models)) if options["has_trees"] or not m.profile]
    calendar = records(months.order("month_index"))
    if not wanted or not calendar:
        return SCHEMA.empty_table()
    names = sorted({name for month in calendar for name in month["features"]})
    # The months are shared among the threads, so each fit has one.
    serial_cache = replace(cache, n_threads=1)

    def fit(sample: _Sample) -> pa.RecordBatch:
        features = np.array([names.index(name) for name in sample.features], np.int32)
        window = Window.of(sample.sections, sample.numbers, features)
        targets = form_targets(
            window, sample.features, sample.models, options["min_stocks"], serial_cache
        )
        columns = [
            [model.name for model in sample.models],
            [sample.month_index] * len(targets),
            [len(sample.numbers)] * len(targets),
            [target.reason for target in targets],
            [target.weights for target in targets],
        ]
        return pa.record_batch(columns, schema=SCHEMA)

    shown = tqdm(calendar, desc="Arbitrage models", unit="month", delay=3, mininterval=3)
    sections = _Sections(inputs, names, calendar[-1]["month_index"])
    samples = _samples(iter(shown), wanted, stocks, sections, options["window_months"])
    with ThreadPoolExecutor(cache.n_threads) as pool:
        return pa.Table.from_batches(list(map_ahead(pool, fit, samples, cache.n_threads)), SCHEMA)


class _Sections:
    """The cross-sections of a window that only moves forward, read a few months at a time."""

    def __init__(self, inputs: DuckDBPyRelation, features: Sequence[str], last: int) -> None:
        self._inputs, self._features, self._last = inputs, features, last
        self._months: dict[int, CrossSection] = {}

    def between(self, first: int, last: int) -> list[CrossSection]:
        self._months = {index: month for index, month in self._months.items() if index >= first}
        for index in range(first, last + 1):
            if index not in self._months:
                self._read(index, min(index + MONTHS_PER_READ - 1, self._last))
        return [self._months[index] for index in range(first, last + 1)]

    def _read(self, first: int, last: int) -> None:
        start, end = np.datetime64("0000-01") + np.array([first, last + 1])
        # By date, which DuckDB pushes into the scan of the wide table.
        rows = self._inputs.filter(f"month_end >= '{start}-01' and month_end < '{end}-01'")
        columns = ["month_index", "security_number", "total_return", *self._features]
        for index, month in by_month(rows.select(*columns)):
            self._months[index] = CrossSection.of(
                month["security_number"],
                month["total_return"],
                np.array([month[name] for name in self._features]),
            )


def _samples(
    calendar: Iterator[dict[str, Any]],
    models: Sequence[Model],
    stocks: DuckDBPyRelation,
    sections: _Sections,
    window_months: int,
) -> Iterator[_Sample]:
    members = {
        universe: dict(
            by_month(stocks.filter(f"is_in_{universe}").select("month_index, security_number"))
        )
        for universe in sorted({model.universe for model in models})
    }
    for month in calendar:
        index = month["month_index"]
        for universe, stocks_by_month in members.items():
            alike = [model for model in models if model.universe == universe]
            if index in stocks_by_month:
                history = sections.between(index - window_months, index)
                numbers = stocks_by_month[index]["security_number"]
                yield _Sample(index, history, month["features"], alike, numbers)
            else:
                yield _Sample(index, [], month["features"], alike, np.empty(0, np.int32))
