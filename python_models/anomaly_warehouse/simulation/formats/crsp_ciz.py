"""CRSP's current format, in which returns already hold the delisting payoff."""

import numpy as np
import pandas as pd

from anomaly_warehouse.simulation.batches import Batch
from anomaly_warehouse.simulation.formats import compustat, crsp

EXCHANGES = {"NYSE": "N", "AMEX": "A", "NASDAQ": "Q"}
KIND_COLUMNS = ["sharetype", "securitytype", "securitysubtype", "usincflg", "issuertype"]
KINDS = {
    "common": ("NS", "EQTY", "COM", "Y", "CORP"),
    "adr": ("AD", "EQTY", "COM", "N", "CORP"),
    "fund": ("NS", "FUND", "ETF", "Y", "ACOR"),
}
EXIT_COLUMNS = ["delactiontype", "delstatustype", "delreasontype", "delpaymenttype"]
EXITS = {
    "distressed": ("GDR", "VCL", "BKPY", "PRCF"),
    "non_distressed": ("MER", "FPAY", "UNAV", "CASH"),
    "ambiguous": ("LOS", "UNAV", "UNAV", "UNAV"),
}


def tables(batch: Batch) -> dict[str, pd.DataFrame]:
    days = crsp.daily(batch)
    exits = batch.securities.dropna(subset="delisted_on")
    return {
        "wrds/dsf_v2.csv.gz": _daily(days, exits),
        "wrds/msf_v2.csv.gz": _monthly(batch, crsp.monthly(batch, days)),
        "wrds/stksecurityinfohist.csv": _history(batch.securities),
        "wrds/stkdelists.csv": _delistings(exits),
        **compustat.tables(batch),
    }


def _prices(rows: pd.DataFrame, prefix: str) -> dict[str, pd.Series]:
    columns = {
        "caldt": rows["date"],
        "prc": rows["close"],
        "prcflg": pd.Series("TR", rows.index).where(rows["is_traded"], "BA"),
        "cap": (rows["close"] * rows["shares"]).round(2),
        "ret": rows["total_return"].round(6),
        "retx": rows["price_return"].round(6),
        "vol": rows["volume"].astype("Int64"),
        "cumfacpr": rows["split_factor"],
        "cumfacshr": rows["split_factor"],
    }
    named = {prefix + name: column for name, column in columns.items()}
    shares = rows["shares"].astype("Int64")
    return {"permno": rows["permno"], "permco": rows["permco"], **named, "shrout": shares}


def _daily(days: pd.DataFrame, exits: pd.DataFrame) -> pd.DataFrame:
    trades = ("open", "high", "low", "close")
    traded = pd.DataFrame(
        {
            **_prices(days, "dly"),
            "dlydelflg": "N",
            **{f"dly{name}": days[name].where(days["is_traded"]) for name in trades},
            "dlybid": days["bid"],
            "dlyask": days["ask"],
        },
        copy=False,
    )
    payoffs = pd.DataFrame(
        {
            "permno": compustat.permno(exits.index),
            "permco": compustat.permco(exits["company"]),
            "dlycaldt": exits["delisted_on"],
            "dlydelflg": "Y",
            "dlyprc": 0.0,
            "dlyprcflg": "DA",
            "dlyret": exits["delisting_return"],
            "dlyretx": exits["delisting_return"],
        }
    )
    return pd.concat([traded, payoffs], ignore_index=True)


def _monthly(batch: Batch, months: pd.DataFrame) -> pd.DataFrame:
    is_exit = ~months.duplicated("security", keep="last")
    is_exit &= batch.lookup("delisted_on", months).notna()
    payoff = batch.lookup("delisting_return", months)
    is_late = batch.lookup("is_evidence_late", months)
    flag = np.select([~is_exit, payoff.isna(), is_late], ["N", "M", "G"], "A")
    returns = (1 + months[crsp.RETURNS]).mul(1 + payoff.where(flag == "A", 0), axis=0) - 1
    return pd.DataFrame(
        {
            **_prices(months.assign(**returns), "mth"),
            "yyyymm": 100 * months["date"].dt.year + months["date"].dt.month,
            "mthdelflg": flag,
            "ticker": batch.lookup("ticker", months),
        }
    )


def _codes(labels: pd.Series, codes: dict[str, tuple], columns: list[str]) -> pd.DataFrame:
    return pd.DataFrame([codes[label] for label in labels], labels.index, columns, dtype="str")


def _history(securities: pd.DataFrame) -> pd.DataFrame:
    """A delisted security ends with a record of status D."""
    active = pd.DataFrame(
        {
            "permno": compustat.permno(securities.index),
            "permco": compustat.permco(securities["company"]),
            "secinfostartdt": securities["listed_on"],
            "secinfoenddt": securities["last_price_on"],
            "ticker": securities["ticker"],
            "issuernm": securities["name"].str.upper(),
            "shareclass": pd.Series(
                np.where(securities["is_primary"], "A", "B"), securities.index
            ).where(securities["has_two_classes"]),
            "siccd": securities["sic_code"],
            "primaryexch": securities["exchange"].map(EXCHANGES),
            "conditionaltype": "RW",
            "tradingstatusflg": "A",
        }
    ).join(_codes(securities["security_type"], KINDS, KIND_COLUMNS))
    ended_on = securities["delisted_on"]
    delisted = active.assign(secinfostartdt=ended_on, secinfoenddt=ended_on, tradingstatusflg="D")
    return pd.concat([active, delisted[ended_on.notna()]])


def _delistings(exits: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "permno": compustat.permno(exits.index),
            "delistingdt": exits["recorded_exit_on"],
            "deldlydt": exits["delisted_on"],
            "delret": exits["delisting_return"],
            "delretmisstype": np.where(exits["delisting_return"].isna(), "DM", "NA"),
        }
    ).join(_codes(exits["exit_class"], EXITS, EXIT_COLUMNS))
