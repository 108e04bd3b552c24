"""CRSP's legacy format: signed prices, coded gaps, and delisting returns kept apart."""

import numpy as np
import pandas as pd

from anomaly_warehouse.simulation.batches import Batch
from anomaly_warehouse.simulation.formats import compustat, crsp

EXCHANGES = {"NYSE": 1, "AMEX": 2, "NASDAQ": 3}
SHARE_CODES = {"common": 11, "adr": 31, "fund": 73}
EXIT_CODES = {"distressed": 574, "non_distressed": 233, "ambiguous": 519}
STILL_ACTIVE = 100
NO_PREVIOUS_PRICE = -66


def tables(batch: Batch) -> dict[str, pd.DataFrame]:
    days = crsp.daily(batch)
    delistings = _delistings(batch.securities)
    return {
        "wrds/dsf.csv.gz": _daily(days),
        "wrds/msf.csv.gz": _monthly(crsp.monthly(batch, days)),
        "wrds/msenames.csv": _names(batch.securities),
        "wrds/dsedelist.csv": delistings,
        "wrds/msedelist.csv": delistings,
        **compustat.tables(batch),
    }


def _prices(rows: pd.DataFrame) -> pd.DataFrame:
    is_traded = rows["is_traded"]
    return pd.DataFrame(
        {
            "permno": rows["permno"],
            "permco": rows["permco"],
            "date": rows["date"],
            "prc": rows["close"].where(is_traded, -rows["close"]),
            "ret": rows["total_return"].round(6),
            "retx": rows["price_return"].round(6),
            "vol": rows["volume"],
            "shrout": rows["shares"],
            "bidlo": rows["low"].where(is_traded, -rows["bid"]),
            "askhi": rows["high"].where(is_traded, -rows["ask"]),
            "bid": rows["bid"],
            "ask": rows["ask"],
            "cfacpr": rows["split_factor"],
            "cfacshr": rows["split_factor"],
        },
        copy=False,
    )


def _daily(days: pd.DataFrame) -> pd.DataFrame:
    """As a database extract. A day with two distributions appears twice."""
    table = _prices(days).fillna(dict.fromkeys(["ret", "retx"], NO_PREVIOUS_PRICE))
    table["openprc"] = days["open"].where(days["is_traded"])
    return pd.concat([table, table[days["dividend"] > 0].iloc[::50]])


def _monthly(months: pd.DataFrame) -> pd.DataFrame:
    """As a web export: capitals, compact dates, letter codes, and volume in hundreds."""
    table = _prices(months)
    table = table.assign(
        vol=(table["vol"] / 100).round().astype(int),
        ret=_coded(table["ret"], "C"),
        retx=_coded(table["retx"], "C"),
        date=table["date"].dt.strftime("%Y%m%d"),
    )
    return table.rename(columns=lambda name: name if name == "date" else name.upper())


def _coded(returns: pd.Series, code: str) -> pd.Series:
    return returns.map("{:.6f}".format).mask(returns.isna(), code)


def _names(securities: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "permno": compustat.permno(securities.index),
            "permco": compustat.permco(securities["company"]),
            "namedt": securities["listed_on"],
            "nameendt": securities["recorded_exit_on"].fillna(securities["last_price_on"]),
            "shrcd": securities["security_type"].map(SHARE_CODES),
            "exchcd": securities["exchange"].map(EXCHANGES),
            "siccd": securities["sic_code"],
            "ticker": securities["ticker"],
            "comnam": securities["name"].str.upper(),
        }
    )


def _delistings(securities: pd.DataFrame) -> pd.DataFrame:
    """Every security has a row: the living are dated at the file's end."""
    code = securities["exit_class"].map(EXIT_CODES).fillna(STILL_ACTIVE).astype(int)
    payoff = np.where(code == STILL_ACTIVE, "A", _coded(securities["delisting_return"], "S"))
    return pd.DataFrame(
        {
            "permno": compustat.permno(securities.index),
            "dlstdt": securities["recorded_exit_on"].fillna(securities["last_price_on"]),
            "dlstcd": code,
            "dlret": payoff,
            "dlretx": payoff,
        }
    )
