"""How close the cost models come to true spreads, beside EDGE from the `bidask` package.

    python -m benchmarks.spread_estimators [DATA_FOLDER_OF_REAL_PRICES]

This measures accuracy, not time. Estimates are compared each December, over that calendar year.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
from bidask import edge

from anomaly_warehouse.simulation import write_market

PROJECT = Path(__file__).parents[1]
MODELS = ["main", "corwin_schultz", "edge", "upper"]
FEWEST_DAYS = 240


def estimates(data: Path, warehouse: Path) -> pd.DataFrame:
    """Half-spreads by stock and December: each of our models, and EDGE floored at zero."""
    dbt = str(Path(sys.executable).with_name("dbt"))
    untested = ["--exclude-resource-type=test", "--exclude-resource-type=unit_test"]
    subprocess.run(
        [dbt, "build", "--quiet", "--select", "+security_months", *untested],
        cwd=PROJECT,
        env=os.environ | {"ANOMALY_DATA": str(data), "ANOMALY_WAREHOUSE": str(warehouse)},
        check=True,
    )
    with duckdb.connect(warehouse / "build.duckdb", read_only=True) as connection:
        ours = connection.sql("""
            select ticker, month_end, year(month_end) as year, market_cap, spreads.* exclude (
                security_id, month_end
            )
            from marts.security_months
            inner join (
                pivot marts.security_spreads on cost_model using first(half_spread)
                group by security_id, month_end
            ) as spreads using (security_id, month_end)
            where is_in_universe and month(month_end) = 12
        """).df()
        days = connection.sql("""
            select security_id as ticker, year(date) as year, open, high, low, close
            from input.input_daily_prices order by security_id, date
        """).df()
    prices = days[["open", "high", "low", "close"]].to_numpy(dtype=float).T
    theirs = pd.DataFrame(
        [
            (ticker, year, np.maximum(edge(*prices[:, rows], sign=True), 0) / 2)
            for (ticker, year), rows in days.groupby(["ticker", "year"]).indices.items()
            if len(rows) >= FEWEST_DAYS
        ],
        columns=["ticker", "year", "edge"],
    )
    return ours.merge(theirs)


def on_simulation(folder: Path) -> pd.DataFrame:
    """Mean basis points by era and size fifth, on a seed that no setting was chosen on."""
    write_market(folder / "data", size="demo", format="stocks", seed=1)
    truth = pd.read_parquet(folder / "data" / "truth" / "half_spreads.parquet")
    truth = truth.assign(month_end=pd.to_datetime(truth["month_end"]), true=truth["half_spread"])
    rows = estimates(folder / "data", folder / "simulated").merge(truth)
    era = pd.cut(rows["year"], [1994, 2000, 2007, 2020])
    fifth = np.ceil(5 * rows.groupby("year")["market_cap"].rank(pct=True)).astype(int)
    return 1e4 * rows.groupby([era, fifth])[["true", *MODELS]].mean()


def on_real_prices(data: Path, folder: Path) -> pd.DataFrame:
    """Basis points over stock-years since 2012."""
    rows = estimates(data, folder / "real").query("year >= 2012")
    return 1e4 * rows[MODELS].agg(["median", "mean"])


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        print(on_simulation(Path(temporary)).round(1))
        for data in sys.argv[1:]:
            print(on_real_prices(Path(data).absolute(), Path(temporary)).round(1))


if __name__ == "__main__":
    main()
