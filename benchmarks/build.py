"""Whole builds and refreshes, from the demo to three times paper size."""

import os
import tempfile
import zipfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import duckdb
import numpy as np
import pandas as pd

from benchmarks import queries
from benchmarks.commands import SCRATCH, Study
from benchmarks.harness import Comparison, timed

PAPER_SECURITIES = 15_000
OWN_INPUTS = ("--selector", "own_inputs")
LOAD = "DuckDB unzips and loads the price file"


def load_prices(data: Path) -> tuple[int, float]:
    """The rows of the price file, and the seconds to unzip it and load it once."""

    def load() -> int:
        with zipfile.ZipFile(next(data.glob("sharadar/*SEP*.zip"))) as archive:
            path = archive.extract(archive.namelist()[0], folder)
        with duckdb.connect(Path(folder, "peer.duckdb")) as connection:
            [(n_rows,)] = connection.execute(
                "create table t as from read_csv(?)", [path]
            ).fetchall()
        return n_rows

    with tempfile.TemporaryDirectory(dir=SCRATCH) as folder:
        return timed(load)


def market(share: float) -> tuple[Study, str, float]:
    """A simulated market as Sharadar's zips, its size in words, and the seconds of the peer."""
    n_securities = max(250, round(PAPER_SECURITIES * share))
    study = Study.afresh(f"{n_securities}_securities")
    if not (study.data / "simulation.json").exists():
        options = ("--size=paper", "--format=sharadar", "--seed=7", f"--securities={n_securities}")
        study.run("anomalies", "simulate", study.data, *options)
    # In another process, since a child's peak memory starts from its parent's.
    with ProcessPoolExecutor(1) as executor:
        n_rows, seconds = executor.submit(load_prices, study.data).result()
    return study, f"{n_securities:,} securities, {n_rows / 1e6:.1f}M daily rows", seconds


def ask(study: Study, query: str) -> pd.DataFrame:
    with duckdb.connect(study.warehouse / "anomalies.duckdb", read_only=True) as connection:
        return connection.sql(query).df()


def add_signals(study: Study, n_signals: int) -> None:
    """Copies of momentum, so that their sorts can be checked against the built-in one."""
    (study.data / "signals").mkdir(exist_ok=True)
    copies = ", ".join(f"momentum_12_2 as mine_{i}" for i in range(n_signals))
    values = ask(
        study, f"select security_id, month_end as date, {copies} from marts.characteristics"
    )
    values.to_parquet(study.data / "signals" / "mine.parquet")
    (study.data / "signals" / "about.csv").write_text("name,stale_after_months\nmine,1\n")


def check_signals(study: Study) -> None:
    query = """select sort_spec, month_end, gross_return, turnover, cost
        from marts.strategy_returns join marts.strategies using (strategy_id)
        where name = '{}' order by all"""
    own, builtin = (ask(study, query.format(name)) for name in ("mine_0", "momentum_12_2"))
    pd.testing.assert_frame_equal(own, builtin, rtol=0, atol=1e-12)


def add_backtests(study: Study, n_backtests: int, n_months: int = 300) -> None:
    (study.data / "strategies").mkdir(exist_ok=True)
    months = pd.date_range(end="2024-12-31", periods=n_months, freq="ME", name="date")
    returns = np.random.default_rng(0).normal(0, 0.03, (n_months, n_backtests)).round(6)
    pd.DataFrame(returns, months).add_prefix("b").to_csv(study.data / "strategies" / "mine.csv")


def run_demo(scale: float) -> list[Comparison]:
    demo, bare = Study.afresh("demo"), Study.afresh("bare")
    add_backtests(bare, 1, n_months=12)
    whole, overhead = demo.publish(), bare.publish()
    peer = "the same on one 12-row file: dbt's overhead"
    return [Comparison("The demo's `dbt build`", peer, whole.seconds, overhead.seconds, str(whole))]


def run_tenth(scale: float) -> list[Comparison]:
    study, size, load = market(scale / 10)
    whole = study.publish("--vars", "{as_of: 2024-11-30}")
    refresh = study.publish()
    results = [
        Comparison(f"`dbt build`: {size}", LOAD, whole.seconds, load, str(whole)),
        Comparison("One month later", "that build", refresh.seconds, whole.seconds, str(refresh)),
    ]
    for add, count, noun in ((add_backtests, 500, "backtests"), (add_signals, 10, "signals")):
        add(study, count)
        few = study.publish(*OWN_INPUTS)
        add(study, 10 * count)
        many = study.publish(*OWN_INPUTS)
        work = f"Refreshing {10 * count:,} own {noun} there"
        note = f"{many}; a tenth takes {few}"
        results.append(Comparison(work, "a tenth as many", many.seconds, few.seconds, note))
        add_backtests(study, 2)
    check_signals(study)
    return results


def run_paper(scale: float) -> list[Comparison]:
    study, size, load = market(scale)
    whole = study.publish()
    report = study.run("anomalies", "report")
    add_signals(study, 1)
    own = study.publish(*OWN_INPUTS)
    check_signals(study)
    with patch.dict(os.environ, ANOMALY_WAREHOUSE=str(study.warehouse)):
        asked = [replace(result, work=f"BI: {result.work}") for result in queries.compare()]
    return [
        Comparison(f"`dbt build`: {size}", LOAD, whole.seconds, load, str(whole)),
        Comparison("One more own signal", "that build", own.seconds, whole.seconds, str(own)),
        Comparison("`anomalies report`", "that build", report.seconds, whole.seconds, str(report)),
        *asked,
    ]


def run_no_trees(scale: float) -> list[Comparison]:
    study, size, load = market(scale)
    whole = study.publish("--vars", "{arbitrage_trees: false}")
    arbitrage, decay = (
        sum(seconds for name, seconds in study.node_seconds().items() if part in name)
        for part in ("arbitrage", "decay")
    )
    note = f"{whole}. Arbitrage takes {arbitrage:.0f} s, decay {decay:.0f} s"
    return [Comparison(f"`dbt build`, no trees: {size}", LOAD, whole.seconds, load, note)]


def run_triple(scale: float) -> list[Comparison]:
    study, size, load = market(3 * scale)
    whole = study.publish()
    return [Comparison(f"`dbt build`: {size}", LOAD, whole.seconds, load, str(whole))]
