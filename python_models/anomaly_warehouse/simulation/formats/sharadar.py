"""Sharadar's bulk tables, as Nasdaq Data Link or Sharadar's own service delivers them."""

import numpy as np
import pandas as pd

from anomaly_warehouse.simulation.batches import Batch
from anomaly_warehouse.simulation.formats.sharadar_statements import reporting_currency, sf1

DOWNLOAD = "0" * 32
EXIT_ACTIONS = {"distressed": "bankruptcyliquidation", "non_distressed": "acquisitionby"}


def tables(batch: Batch) -> dict[str, pd.DataFrame]:
    return {
        f"sharadar/SHARADAR_SEP_2_{DOWNLOAD}.zip": _prices(batch),
        f"sharadar/SHARADAR_SF1_3_{DOWNLOAD}.zip": sf1(batch),
        f"sharadar/SHARADAR_TICKERS_{DOWNLOAD}.zip": _tickers(batch),
        f"sharadar/SHARADAR_ACTIONS_2_{DOWNLOAD}.zip": _actions(batch),
        f"sharadar/SHARADAR_DAILY_3_{DOWNLOAD}.zip": _daily(batch),
    }


def direct_tables(batch: Batch) -> dict[str, pd.DataFrame]:
    tickers = _tickers(batch).rename(columns={"famasector": "figi"})
    return {
        "sharadar/stocks.csv.zip": _prices(batch),
        "sharadar/fundamentals.csv.zip": sf1(batch).rename(columns={"datekey": "date"}),
        "sharadar/tickers.csv.zip": tickers,
        "sharadar/actions.csv.zip": _actions(batch),
        "sharadar/daily.csv.zip": _daily(batch),
    }


def _prices(batch: Batch) -> pd.DataFrame:
    """Three decimals, as the vendor gives. Funds are sold in another table."""
    days = batch.days[batch.lookup("security_type", batch.days) != "fund"]
    ranges = ("open", "high", "low", "close")
    return pd.DataFrame(
        {
            "ticker": batch.lookup("ticker", days),
            "date": days["date"],
            **{name: (days[name] / days["split_factor"]).round(3) for name in ranges},
            "volume": (days["volume"] * days["split_factor"]).round(1),
            "closeadj": days["adjusted_close"].round(3),
            "closeunadj": days["close"].round(3),
            "lastupdated": batch.market.timeline.days[-1],
        },
        copy=False,
    )


def _daily(batch: Batch) -> pd.DataFrame:
    """The whole company's value in millions, on its primary class."""
    days = batch.days
    cap = days["close"] * days["shares"]
    is_shared = batch.lookup("has_two_classes", days)
    keys = [batch.lookup("company", days[is_shared]), days.loc[is_shared, "date"]]
    cap[is_shared] = cap[is_shared].groupby(keys).transform("sum")
    table = pd.DataFrame(
        {
            "ticker": batch.lookup("ticker", days),
            "date": days["date"],
            "lastupdated": batch.market.timeline.days[-1],
            **dict.fromkeys(["ev", "evebit", "evebitda"], np.nan),
            "marketcap": cap.round(1),
            **dict.fromkeys(["pb", "pe", "ps"], np.nan),
        },
        copy=False,
    )
    return table[days["security"].isin(batch.statements["security"])]


def _tickers(batch: Batch) -> pd.DataFrame:
    """One row for each table that a security appears in."""
    securities = batch.securities
    kind = securities["security_type"]
    category = np.select(
        [kind == "fund", kind == "adr", ~securities["is_primary"], securities["has_two_classes"]],
        [
            "ETF",
            "ADR Common Stock",
            "Domestic Common Stock Secondary Class",
            "Domestic Common Stock Primary Class",
        ],
        "Domestic Common Stock",
    )
    prices = pd.DataFrame(
        {
            "table": np.where(kind == "fund", "SFP", "SEP"),
            "permaticker": 100_000 + securities.index,
            "ticker": securities["ticker"],
            "name": securities["name"].str.upper(),
            "exchange": securities["exchange"].replace("AMEX", "NYSEMKT"),
            "isdelisted": np.where(securities["delisted_on"].notna(), "Y", "N"),
            "category": category,
            "cusips": np.nan,
            "siccode": securities["sic_code"],
            **dict.fromkeys(["sicsector", "sicindustry", "famasector"], np.nan),
            "famaindustry": securities["industry"],
            "sector": np.nan,
            "industry": securities["industry"],
            **dict.fromkeys(["scalemarketcap", "scalerevenue", "relatedtickers"], np.nan),
            "currency": np.where(reporting_currency(securities["company"]) == 1, "USD", "CAD"),
            "location": np.where(kind == "adr", "United Kingdom", "New York; U.S.A"),
            "lastupdated": batch.market.timeline.days[-1],
            "firstadded": securities["listed_on"],
            "firstpricedate": securities["listed_on"],
            "lastpricedate": securities["last_price_on"],
            **dict.fromkeys(["firstquarter", "lastquarter", "secfilings", "companysite"], np.nan),
        }
    )
    filers = prices[prices.index.isin(batch.statements["security"])]
    return pd.concat([filers.assign(table="SF1"), prices, filers.assign(table="SF2")])


def _actions(batch: Batch) -> pd.DataFrame:
    days = batch.days
    is_same = days["security"] == days["security"].shift()
    ratio = (days["split_factor"].shift() / days["split_factor"]).round(6)
    last = days.drop_duplicates("security", keep="last")
    last = last.assign(date=batch.lookup("recorded_exit_on", last)).dropna(subset="date")
    reason = batch.lookup("exit_class", last).map(EXIT_ACTIONS)
    final_cap = (last["close"] * last["shares"]).round(1)
    dividend = (days["dividend"] / days["split_factor"]).round(5)

    def rows(
        where: pd.DataFrame, action: str | pd.Series, value: pd.Series | float
    ) -> pd.DataFrame:
        columns = {
            "date": where["date"],
            "action": action,
            "ticker": batch.lookup("ticker", where),
            "name": batch.lookup("name", where).str.upper(),
            "value": value,
            "contraticker": "N/A",
            "contraname": "N/A",
        }
        return pd.DataFrame(columns, index=where.index).astype({"action": "str"})

    return pd.concat(
        [
            rows(days[~is_same], "listed", np.nan),
            rows(days[is_same & (ratio != 1)], "split", ratio),
            rows(days[dividend > 0], "dividend", dividend),
            rows(last, "delisted", final_cap),
            rows(last[reason.notna()], reason, final_cap),
        ]
    )
