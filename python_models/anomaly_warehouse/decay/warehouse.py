"""Read the stored holdings, one batch of sorts at a time, and study them on several threads."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from itertools import chain, repeat

import numpy as np
import pandas as pd
import pyarrow as pa
from duckdb import ColumnExpression, ConstantExpression, DuckDBPyConnection, DuckDBPyRelation

from anomaly_warehouse.decay.hedging import market_over
from anomaly_warehouse.decay.holdings import Stocks
from anomaly_warehouse.decay.sorts import (
    POOL_SHARPES,
    PREDICTORS,
    PoolStudy,
    Portfolios,
    PredictorStudy,
    Sort,
    Universe,
)
from anomaly_warehouse.result_tables import Row, table
from anomaly_warehouse.threads import thread_count

WHOLE_UNIVERSE = "universe"


class StoredHoldings:
    """The models decay_settings, decay_sorts, decay_stocks, decay_holdings and decay_markets."""

    def __init__(
        self,
        session: DuckDBPyConnection,
        settings: DuckDBPyRelation,
        sorts: DuckDBPyRelation,
        stocks: DuckDBPyRelation,
        holdings: DuckDBPyRelation,
        markets: DuckDBPyRelation,
    ) -> None:
        self.n_threads = thread_count(session)
        [self.settings] = settings.df().to_dict("records")
        self.sorts = sorts.order("batch, slot").df()
        self.stocks, self.holdings, self.markets = stocks, holdings, markets

    def predictors(self) -> pa.Table:
        if self.sorts.empty:
            return PREDICTORS.empty_table()
        last_month = self.sorts["last_in_sample"].max()
        keys, universe = self._universe(self.stocks.filter(f"month_index <= {last_month}"))
        study = PredictorStudy(universe, self.settings["drop_draws"])
        rows: list[Row] = []
        with ThreadPoolExecutor(self.n_threads) as threads:
            for batch, sorts in self._batches():
                held = self._portfolios(keys, batch, len(sorts), WHOLE_UNIVERSE, is_scan=False)
                scan = self._portfolios(keys, batch, len(sorts), WHOLE_UNIVERSE, is_scan=True)
                rows += chain(*threads.map(list, map(study.rows, sorts, held, scan)))
        return table(rows, PREDICTORS)

    def pool_sharpes(self) -> pa.Table:
        if self.sorts.empty:
            return POOL_SHARPES.empty_table()
        keys, universe = self._universe(self.stocks)
        study = PoolStudy(universe, self.settings["size_draws"])
        rows: list[Row] = []
        with ThreadPoolExecutor(self.n_threads) as threads:
            for (pool,) in self.holdings.select("pool").distinct().order("pool").fetchall():
                for batch, sorts in self._batches():
                    held = self._portfolios(keys, batch, len(sorts), pool, is_scan=False)
                    rows += chain(*threads.map(list, map(study.rows, sorts, repeat(pool), held)))
        return table(rows, POOL_SHARPES)

    def _batches(self) -> Iterator[tuple[int, list[Sort]]]:
        names = [field.name for field in fields(Sort)]
        for batch in self.sorts["batch"].unique():
            rows = self.sorts.loc[self.sorts["batch"] == batch, names]
            yield int(batch), [Sort(*row) for row in rows.itertuples(index=False)]

    def _universe(self, relation: DuckDBPyRelation) -> tuple[pd.Index, Universe]:
        ids = relation.select("security_id").distinct().order("security_id").fetchall()
        rows = relation.select("* exclude (security_id)").order("stock_month").df()
        first = int(rows["month_index"].min())
        months = range(first, int(rows["late_month_index"].max()) + 1)
        stocks = Stocks(
            month_indexes=months,
            security_ids=[security_id for (security_id,) in ids],
            security=pd.factorize(rows["security_number"])[0],
            month=rows["month_index"].to_numpy(np.int64) - first,
            late_month=rows["late_month_index"].to_numpy(np.int64) - first,
            **{
                name: rows[name].to_numpy(np.float64, copy=True)
                for name in ("weight", "next_return", "late_return", "market_cap", "illiquidity")
            },
        )
        market = market_over(self.markets.df(), "stocks", months)
        universe = Universe(stocks, market, self.settings["min_leg_stocks"])
        return pd.Index(rows["stock_month"]), universe

    def _portfolios(
        self, keys: pd.Index, batch: int, n_sorts: int, pool: str, *, is_scan: bool
    ) -> Portfolios:
        """Shaped (sort, stock-month), in the order of `keys` whatever the order stored."""
        slots = [f"portfolio_{slot + 1}" for slot in range(n_sorts)]
        stored = (
            self.holdings.filter(f"batch = {batch} and is_scan = {is_scan}")
            .filter(ColumnExpression("pool") == ConstantExpression(pool))
            .select("stock_month", *slots)
            .fetchnumpy()
        )
        places = keys.get_indexer(pd.Index(stored["stock_month"]))
        # Rows outside `keys` have place -1, and fall into a spare column.
        portfolios = np.zeros((n_sorts, len(keys) + 1), dtype=np.uint8)
        for row, slot in zip(portfolios, slots, strict=True):
            row[places] = stored[slot]
        return portfolios[:, :-1]
