"""Nine daily characteristics: the project's compiled SQL beside pandas and polars."""

import tempfile
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import polars as pl
from numpy.typing import NDArray
from tests.support.building import Warehouse

from benchmarks.harness import Comparison, timed, warehouse_with

N_DAYS = 2460
PEER_SHARE = 5
KEY = ["security_id", "month_index"]
THREE_FACTORS = ["mkt_rf", "smb", "hml"]
FITS = {"ff3": THREE_FACTORS, "dimson": ["mkt_rf", "mkt_rf_1"], "vix": ["mkt_rf", "vix_change"]}
TIMED = ["return_distributions", "month_fits", "characteristics__daily_risk"]
LEFT_EMPTY = ["year_fits", "log_return_fits"]


def write_market(connection: duckdb.DuckDBPyConnection, n_stocks: int) -> None:
    """Months of 20 days, and stocks that list over 18 years and stay for ten."""
    noise = ["mkt_rf", "smb", "hml", "vix_change", *(f"mkt_rf_{lag}" for lag in range(1, 5))]
    connection.execute(f"""
        create table factor_days as
        select day::integer as day_index, date '1998-01-01' + day_index as date,
            day_index // 20 as month_index, 1e-4 as rf,
            {", ".join(f"(random() - 0.5) / 30 as {name}" for name in noise)},
            0e0 as log_mkt_rf, 0e0 as log_mkt_rf_3d
        from range({N_DAYS + 216 * 20}) as days (day);
        create table security_days as
        select (100000 + row // {N_DAYS})::varchar as security_id,
            date '1998-01-01' + (row // {N_DAYS} % 216 * 20 + row % {N_DAYS})::integer as date,
            (random() - random() * random()) / 20 as total_return
        from range({n_stocks * N_DAYS}) as rows (row);
        create table market_months as select distinct month_index from factor_days;
        create schema marts;
        create table marts.security_months as
        select distinct security_id, month_index
        from security_days inner join factor_days using (date);
        checkpoint
    """)


def products(regressors: list[str]) -> list[tuple[str, str]]:
    names = ["one", *regressors, "excess"]
    return [(a, b) for i, a in enumerate(names) for b in names[i:]]


PRODUCTS = list(dict.fromkeys(pair for names in FITS.values() for pair in products(names)))


def solve(sums: pd.DataFrame | pl.DataFrame, regressors: list[str]) -> NDArray[np.float64]:
    """Each month's intercept and slopes, from its sums of products. Both peers use it."""
    size = len(regressors) + 2
    moments = np.empty((len(sums), size, size))
    for i, j, (a, b) in zip(*np.triu_indices(size), products(regressors), strict=True):
        moments[:, i, j] = moments[:, j, i] = sums[f"{a}*{b}"].to_numpy()
    return np.asarray(np.linalg.solve(moments[:, :-1, :-1], moments[:, :-1, -1:])[..., 0], float)


def with_pandas(prices: pd.DataFrame, factors: pd.DataFrame) -> pd.DataFrame:
    days = prices.merge(factors, on="date").assign(one=1.0)
    days["excess"] = days.total_return - days.rf
    groups = days.groupby(KEY)
    month = groups.ngroup().to_numpy()
    result = groups.agg(
        total_volatility_1m=("excess", "std"),
        maximum_daily_return=("total_return", "max"),
        minimum_daily_return=("total_return", "min"),
        total_skewness=("total_return", "skew"),
    )
    sums = pd.DataFrame({f"{a}*{b}": np.bincount(month, days[a] * days[b]) for a, b in PRODUCTS})
    fitted = np.einsum("ij,ij->i", solve(sums, THREE_FACTORS)[month], days[["one", *THREE_FACTORS]])
    residuals = (days.excess - fitted).groupby(month)

    # Each month's returns in a row, beside those of the stock's previous eleven.
    by_month = np.full((len(result), groups.size().max()), np.inf)
    by_month[month, groups.cumcount()] = days.total_return
    lowest = pd.DataFrame(np.sort(by_month)[:, :13], result.index).groupby("security_id")
    year = np.sort(np.hstack([lowest.shift(lag, fill_value=np.inf) for lag in range(12)]))
    n_days = groups.size().groupby("security_id").rolling(12, min_periods=1).sum().to_numpy(int)
    n_worst = (n_days - 1) // 20 + 1
    tail = year[:, :13].cumsum(axis=1)[np.arange(len(year)), n_worst - 1] / n_worst
    return result.assign(
        idiosyncratic_volatility_ff3_1m=residuals.std().to_numpy(),
        idiosyncratic_skewness=residuals.skew().to_numpy(),
        dimson_beta_1m=solve(sums, FITS["dimson"])[:, 1:].sum(axis=1),
        vix_beta=solve(sums, FITS["vix"])[:, 2],
        expected_shortfall=np.where(n_days >= 120, -tail, np.nan),
    )


def with_polars(prices: pl.DataFrame, factors: pl.DataFrame) -> pl.DataFrame:
    returns = pl.col("total_return")
    days = prices.lazy().join(factors.lazy(), on="date")
    days = days.with_columns(one=1.0, excess=returns - pl.col("rf"))
    months = (
        days.group_by(KEY)
        .agg(
            *((pl.col(a) * pl.col(b)).sum().alias(f"{a}*{b}") for a, b in PRODUCTS),
            total_volatility_1m=pl.col("excess").std(),
            maximum_daily_return=returns.max(),
            minimum_daily_return=returns.min(),
            total_skewness=returns.skew(bias=False),
            lowest=returns.bottom_k(13),
            n_days=pl.len(),
        )
        .sort(KEY)
        .collect(engine="streaming")
    )
    names = ["one", *THREE_FACTORS]
    slopes = pl.DataFrame(solve(months, THREE_FACTORS), [f"on_{name}" for name in names])
    residual = pl.col("excess") - pl.sum_horizontal(pl.col(n) * pl.col(f"on_{n}") for n in names)
    residuals = (
        days.join(months.select(KEY).hstack(slopes).lazy(), on=KEY)
        .with_columns(residual=residual)
        .group_by(KEY)
        .agg(
            idiosyncratic_volatility_ff3_1m=pl.col("residual").std(),
            idiosyncratic_skewness=pl.col("residual").skew(bias=False),
        )
        .collect(engine="streaming")
    )
    n_days = pl.col("n_days").rolling_sum(12, min_samples=1).over("security_id")
    security = pl.col("security_id")
    year = pl.concat_list(
        pl.when(security.shift(lag) == security).then(pl.col("lowest").shift(lag)).otherwise([])
        for lag in range(12)
    )
    tail = year.list.sort().list.head((n_days - 1) // 20 + 1).list.mean()
    return months.with_columns(
        dimson_beta_1m=solve(months, FITS["dimson"])[:, 1:].sum(axis=1),
        vix_beta=solve(months, FITS["vix"])[:, 2],
        expected_shortfall=pl.when(n_days >= 120).then(-tail),
    ).join(residuals, on=KEY, maintain_order="left")


def run(scale: float) -> list[Comparison]:
    n_stocks = max(1, round(15_000 * scale / PEER_SHARE)) * PEER_SHARE
    subset = f"security_id < '{100000 + n_stocks // PEER_SHARE}'"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        models = ["days_with_factors", *LEFT_EMPTY, *TIMED]
        compiled = Warehouse(folder, folder).dbt("compile", "--select", *models)
        assert compiled.returncode == 0, compiled.stdout
        sql = {
            m: next((folder / "target" / "compiled").rglob(f"{m}.sql")).read_text() for m in models
        }
        connection = warehouse_with(folder, lambda empty: write_market(empty, n_stocks))
        connection.execute(f"create view days_with_factors as {sql['days_with_factors']}")
        for model in LEFT_EMPTY:
            connection.execute(f"create table {model} as from ({sql[model]}) limit 0")
        _, our_seconds = timed(
            lambda: [connection.execute(f"create table {m} as {sql[m]}") for m in TIMED]
        )
        ours = connection.sql(f"from {TIMED[-1]} where {subset} order by all").df()
        prices = connection.sql(f"from security_days where {subset}").pl()
        factors = connection.sql("from factor_days").pl()
        connection.close()

    factors = factors.select("date", "month_index", "rf", "mkt_rf_1", "vix_change", *THREE_FACTORS)
    frames = prices.to_pandas(), factors.to_pandas()
    from_pandas, pandas_seconds = timed(lambda: with_pandas(*frames))
    from_polars, polars_seconds = timed(lambda: with_polars(prices, factors))
    for name in from_pandas:
        np.testing.assert_allclose(ours[name], from_pandas[name], atol=1e-9, err_msg=name)
        np.testing.assert_allclose(ours[name], from_polars[name], atol=1e-9, err_msg=name)
    work = f"{from_pandas.shape[1]} daily characteristics from {n_stocks * N_DAYS:,} rows"
    note = f"Peer timed on one stock in {PEER_SHARE}, in memory, with no handling of gaps"
    return [
        Comparison(work, "pandas with numpy", our_seconds, pandas_seconds * PEER_SHARE, note),
        Comparison(work, "polars streaming", our_seconds, polars_seconds * PEER_SHARE, note),
    ]
