"""The `cut_table` of Sharadar and WRDS folders: the files as a download on that day had them.

Deleting later rows is not enough, since both vendors restate all earlier ones for each split.
"""

import pandas as pd

from support.look_ahead import is_later, plain_files_cut_at, read_text

DATE_COLUMNS = (
    *("date", "datekey", "dlycaldt", "mthcaldt", "namedt", "secinfostartdt", "dlstdt"),
    *("delistingdt", "datadate", "linkdt"),
)


def vendor_files_cut_at(day, folder):
    """For the simulated data folder `folder`, in any vendor's format."""
    plain = plain_files_cut_at(day)
    is_sharadar = (folder / "sharadar").is_dir()
    restate = (sharadar_as_of if is_sharadar else wrds_as_of)(day, folder)

    def cut_table(name, frame):
        if not name.startswith(("sharadar/", "wrds/")):
            return plain(name, frame)
        return restate(known_by(day, frame.rename(columns=str.lower)))

    return cut_table


def known_by(day, frame):
    dated = [column for column in DATE_COLUMNS if column in frame]
    return frame[~is_later(frame[dated[0]], day)].sort_values(dated[0]) if dated else frame


def numbers(cells):
    return pd.to_numeric(cells, errors="coerce")


def scale(frame, columns, factor):
    for column in frame.columns.intersection(columns):
        frame[column] = numbers(frame[column]) * factor


def sharadar_as_of(day, folder):
    (path,) = [*folder.glob("sharadar/*SEP*"), *folder.glob("sharadar/stocks*")]
    last = known_by(day, read_text(path)).groupby("ticker").last()
    splits = numbers(last["closeunadj"]) / numbers(last["close"])
    payouts = numbers(last["closeunadj"]) / numbers(last["closeadj"])

    def restate(frame):
        later_splits = frame["ticker"].map(splits).fillna(1)
        scale(frame, ["open", "high", "low", "close", "eps", "dps", "price"], later_splits)
        scale(frame, ["volume", "sharesbas", "shareswa"], 1 / later_splits)
        scale(frame, ["closeadj"], frame["ticker"].map(payouts))
        if "permaticker" in frame:
            frame = frame[~is_later(frame["firstpricedate"], day)].copy()
            frame.loc[is_later(frame["lastpricedate"], day), "isdelisted"] = "N"
        return frame.assign(lastupdated=day) if "lastupdated" in frame else frame

    return restate


def wrds_as_of(day, folder):
    tables = [*folder.glob("wrds/stkdelists*")]
    delistings = pd.concat([known_by(day, read_text(path)) for path in tables] or [pd.DataFrame()])

    def restate(frame):
        for key, columns in (("permno", "cfac|cumfac"), ("gvkey", "ajex")):
            for column in frame.filter(regex=columns):
                factors = numbers(frame[column])
                frame[column] = factors / factors.groupby(frame[key]).transform("last")
        if "mthdelflg" in frame:
            frame.loc[~frame["permno"].isin(delistings["permno"]), "mthdelflg"] = "N"
        if "linkenddt" in frame:
            frame.loc[is_later(frame["linkenddt"].replace("E", ""), day), "linkenddt"] = "E"
        return frame

    return restate
