"""One new signal on the simulated market: `dbt build --selector own_inputs`, and a whole build."""

import tempfile
from pathlib import Path

import pandas as pd
from tests.support.building import build

from anomaly_warehouse.simulation import write_market
from benchmarks.harness import Comparison, timed

RETURNS = """
    select sort_spec, month_end, gross_return, turnover, cost
    from marts.strategy_returns join marts.strategies using (strategy_id)
    where name = ? order by all
"""


def run(scale: float) -> list[Comparison]:
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        write_market(data, size="paper", securities=max(250, round(15_000 * scale)))
        warehouse, whole = timed(lambda: build(data, Path(folder, "warehouse")))

        values = warehouse.sql(
            "select ticker, month_end as date, momentum_12_2 as mine from marts.characteristics"
            " join marts.security_months using (security_id, month_end)"
        )
        (data / "signals").mkdir()
        values.to_parquet(data / "signals" / "mine.parquet")
        (data / "signals" / "about.csv").write_text("name,stale_after_months\nmine,1\n")
        result, ours = timed(lambda: warehouse.dbt("build", "--selector", "own_inputs"))
        assert result.returncode == 0, result.stdout[-6000:]
        assert "Published" in result.stdout

        own, builtin = (warehouse.sql(RETURNS, [name]) for name in ("mine", "momentum_12_2"))
        pd.testing.assert_frame_equal(own, builtin, rtol=0, atol=1e-12)
    return [
        Comparison(
            f"One new signal on {len(values):,} stock-months, from its file to the published copy",
            "a whole `dbt build`",
            ours,
            whole,
            "Both include dbt's start. The signal copies momentum, and its sorts agree to 1e-12",
        )
    ]
