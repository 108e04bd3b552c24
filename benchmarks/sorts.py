"""Decile sorts, equal- and value-weighted: our SQL, with turnover and costs, and tidyfinance."""

import tempfile
from pathlib import Path

import duckdb
import numpy as np
import polars as pl
import tidyfinance
from tests.support.building import render

from benchmarks.harness import Comparison, timed, warehouse_with

N_SIGNALS = 163
N_PEER_SIGNALS = 6
N_MONTHS = 300
SPECS = [{"sort_spec": name, "n_portfolios": 10, "weighting": name} for name in ("equal", "value")]


def write_market(connection: duckdb.DuckDBPyConnection, n_stocks: int) -> None:
    """Stocks enter and leave each month, and the signals range from slow to pure noise."""
    signals = ", ".join(
        f"hash(stock, {i}) / 2e19 + {2 ** (i % 6) / 30} * random() as signal_{i}"
        for i in range(N_SIGNALS)
    )
    connection.execute(f"""
        create table formations as
        select month * 30 + place as stock, stock::varchar as security_id,
            (24000 + month)::integer as month_index, stock * 131072 + month_index as stock_month,
            last_day(make_date(month_index // 12, month_index % 12 + 1, 1)) as month_end,
            exp(hash(stock) % 900 / 100 + hash(stock, month) / 2e19) as market_cap,
            20.0 as traded_price, stock % 3 = 0 as is_nyse, (random() - 0.48) * 0.4 as next_return,
            0.01 / ln(3 + market_cap) as half_spread, half_spread as next_half_spread,
            false as is_spread_imputed, null::double as late_payoff,
            null::integer as late_payoff_month_index
        from range({N_MONTHS}) as months (month), range({n_stocks}) as places (place)
        order by month_index, security_id;
        create table signals as select security_id, month_end, {signals} from formations;
        checkpoint
    """)


def peer_sort(panel: pl.DataFrame, signal: str) -> pl.DataFrame:
    options = tidyfinance.breakpoint_options(n_portfolios=10)
    returns = tidyfinance.compute_portfolio_returns(
        panel, signal, "univariate", breakpoint_options_main=options, quiet=True
    )
    return pl.DataFrame(returns).sort("date", "portfolio")


def run(scale: float) -> list[Comparison]:
    # With an even count ending in 0 no stock lies on a breakpoint, where the two differ by design.
    n_stocks = max(10, round(600 * scale)) * 10
    signals = [{"name": f"signal_{i}"} for i in range(N_SIGNALS)]
    call = f"anomaly_warehouse.sorted_portfolios({SPECS}, {signals}, 'signals')"
    with tempfile.TemporaryDirectory() as folder:
        sql = render({"sorts": call, "gap": "anomaly_warehouse.next_batch()"}, Path(folder) / "dbt")
        connection = warehouse_with(Path(folder), lambda empty: write_market(empty, n_stocks))
        empty, *batches = sql["sorts"].split(sql["gap"].strip())
        connection.execute(f"create table portfolios as {empty}")
        _, ours = timed(
            lambda: [connection.execute(f"insert into portfolios by name {b}") for b in batches]
        )

        names = [f"signal_{i}" for i in range(N_PEER_SIGNALS)]
        panel = connection.sql(f"""
            select stock as permno, month_end as date, next_return as ret_excess,
                market_cap as mktcap_lag, if(is_nyse, 'NYSE', 'NASDAQ') as exchange,
                {", ".join(names)}
            from formations inner join signals using (security_id, month_end)
        """).pl()
        tidyfinance.set_backend("polars")
        theirs, peer = timed(lambda: [peer_sort(panel, name) for name in names])
        for name, expected in zip(names, theirs, strict=True):
            for spec, column in (("equal", "ret_excess_ew"), ("value", "ret_excess_vw")):
                found = connection.execute(
                    "select gross_return from portfolios where characteristic = ? and sort_spec = ?"
                    " order by month_end, portfolio",
                    [name, spec],
                ).fetchnumpy()
                np.testing.assert_allclose(found["gross_return"], expected[column], atol=1e-12)
        connection.close()
    return [
        Comparison(
            f"Deciles of {N_SIGNALS} signals on {n_stocks * N_MONTHS:,} stock-months, equal- and"
            " value-weighted",
            "tidyfinance",
            ours,
            peer * N_SIGNALS / N_PEER_SIGNALS,
            f"Peer timed on {N_PEER_SIGNALS} signals, in memory, without turnover or costs",
        )
    ]
