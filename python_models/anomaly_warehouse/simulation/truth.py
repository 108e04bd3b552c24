"""What the simulation knows and the warehouse has to find out."""

from dataclasses import asdict
from typing import Any

import pandas as pd

from anomaly_warehouse.simulation import premia
from anomaly_warehouse.simulation.batches import Batch
from anomaly_warehouse.simulation.factors import MARKET_PREMIUM, STYLES
from anomaly_warehouse.simulation.market import Market


def summary() -> dict[str, Any]:
    return {
        "premia": [asdict(premium) for premium in premia.PREMIA],
        "independent": list(premia.INDEPENDENT),
        "regime_persistence": premia.REGIME_PERSISTENCE,
        "market_premium": MARKET_PREMIUM,
    }


def market_tables(market: Market) -> dict[str, pd.DataFrame]:
    shocks = pd.DataFrame(market.timeline.monthly_sum(market.factors.styles), columns=STYLES)
    paid = pd.concat(
        schedule.assign(factor_shock=shocks.get(name, 0.0))
        for name, schedule in market.factors.schedules.items()
    )
    regimes = paid.loc[paid["kind"] == "switching", ["characteristic", "month_end", "regime"]]
    return {
        "truth/premia.parquet": paid.drop(columns="regime"),
        "truth/regimes.parquet": regimes,
    }


def batch_tables(batch: Batch) -> dict[str, pd.DataFrame]:
    market = batch.market
    spells = batch.days.groupby(["security", "month"], as_index=False)["half_spread"].mean()
    keys = pd.DataFrame(
        {
            "ticker": batch.lookup("ticker", spells),
            "month_end": market.timeline.month_ends[spells["month"]],
        }
    )
    expected = market.months.expected_return[spells["month"], batch.lookup("company", spells)]
    return {
        "truth/half_spreads.parquet": keys.assign(half_spread=spells["half_spread"]),
        "truth/expected_returns.parquet": keys.assign(expected_return=expected),
    }
