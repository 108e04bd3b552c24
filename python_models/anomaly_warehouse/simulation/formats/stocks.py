"""The vendor-neutral `stocks/` folder. It has no quotes, so spreads must be estimated."""

import numpy as np
import pandas as pd

from anomaly_warehouse.simulation.batches import Batch
from anomaly_warehouse.simulation.factors import STYLES


def tables(batch: Batch) -> dict[str, pd.DataFrame]:
    internal = ["security", "is_restatement", "fiscal_year", "fiscal_quarter"]
    fundamentals = batch.statements.drop(columns=internal)
    fundamentals.insert(0, "ticker", batch.lookup("ticker", batch.statements))
    analysts = batch.forecasts.drop(columns="security")
    analysts.insert(0, "ticker", batch.lookup("ticker", batch.forecasts))
    return {
        "stocks/prices/prices.parquet": _prices(batch),
        "stocks/securities.csv": _securities(batch.securities),
        "stocks/fundamentals.parquet": fundamentals,
        "stocks/analysts.parquet": analysts,
        "stocks/pools.csv": _pool(batch),
    }


def _prices(batch: Batch) -> pd.DataFrame:
    days = batch.days
    return pd.DataFrame(
        {
            "ticker": batch.lookup("ticker", days),
            "date": days["date"],
            **{
                name: days[name] / days["split_factor"] for name in ("open", "high", "low", "close")
            },
            "volume": days["volume"] * days["split_factor"],
            "adj_close": days["adjusted_close"],
            "traded_price": days["close"],
            "market_cap": days["close"] * days["shares"],
        },
        copy=False,
    )


def _securities(securities: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "ticker": securities["ticker"],
            "valid_from": securities["listed_on"],
            "name": securities["name"],
            "company_id": "C" + securities["company"].astype(str).str.zfill(5),
            "exchange": securities["exchange"],
            "sic_code": securities["sic_code"],
            "industry": securities["industry"],
            "country": "US",
            "currency": "USD",
            "security_type": securities["security_type"],
            "delisted_on": securities["delisted_on"],
            "delisting_reason": securities["exit_class"].mask(lambda text: text == "ambiguous"),
            "delisting_return": securities["delisting_return"],
        }
    )


def _pool(batch: Batch) -> pd.DataFrame:
    """An index of the larger half of companies, chosen each 30 June for the year after."""
    timeline, months, securities = batch.market.timeline, batch.market.months, batch.securities
    july = np.arange(6, len(timeline.months), 12)
    day = timeline.last_day[july - 1, None]
    is_member = (
        (months.loadings[july][:, securities["company"], STYLES.index("size")] < 0)
        & (securities["first_day"].to_numpy() <= day)
        & (securities["last_day"].to_numpy() >= day)
        & (securities["is_primary"] & (securities["security_type"] == "common")).to_numpy()
    )
    security, year = np.nonzero(is_member.T)
    starts = timeline.months[july[year]]
    return pd.DataFrame(
        {
            "pool": "larger_half",
            "ticker": securities["ticker"].to_numpy()[security],
            "valid_from": starts.astype("datetime64[D]"),
            "valid_to": (starts + 12).astype("datetime64[D]") - 1,
        }
    )
