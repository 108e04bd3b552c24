"""Sorted portfolios the slow, obvious way: explicit holdings, one month at a time."""

from fractions import Fraction

import numpy as np
import pandas as pd


def breakpoint_of(values, share):
    """The interpolated quantile, with its position in exact arithmetic."""
    ordered = np.sort(values)
    position = Fraction(share).limit_denominator(1000) * (len(ordered) - 1)
    below = int(position)
    above = min(below + 1, len(ordered) - 1)
    return ordered[below] + float(position - below) * (ordered[above] - ordered[below])


def groups(values, reference, shares):
    breaks = np.array([breakpoint_of(reference.to_numpy(), share) for share in shares])
    return pd.Series(1 + (values.to_numpy()[:, None] > breaks).sum(axis=1), values.index)


def form(stocks, spec, previous):
    """{portfolio: unnormalised weights} from one month's universe."""
    nyse = stocks.is_nyse if stocks.is_nyse.sum() >= 10 else stocks.is_nyse | True
    weight = {
        "equal": pd.Series(1.0, stocks.index),
        "value": stocks.market_cap,
        "capped_value": stocks.market_cap.clip(upper=stocks.market_cap[nyse].quantile(0.8)),
    }[spec.get("weighting", "equal")]
    if "min_price" in spec:
        stocks = stocks[stocks.traded_price >= spec["min_price"]]
    if "min_market_cap" in spec:
        stocks = stocks[stocks.market_cap >= spec["min_market_cap"]]
    if "pool" in spec:
        stocks = stocks[stocks.is_in_pool]
    is_reference = nyse[stocks.index] | (spec.get("breakpoints") != "nyse")
    n_sizes = spec.get("size_groups", 1)
    size = groups(
        stocks.market_cap, stocks.market_cap[is_reference], np.arange(1, n_sizes) / n_sizes
    )
    n = spec.get("n_portfolios", 3)
    tail = spec.get("tail_share")
    shares = [tail, 1 - tail] if tail else np.arange(1, n) / n
    books = {}
    for group in range(1, n_sizes + 1):
        values = stocks.value[size == group].dropna()
        is_peer = (size == group) | (spec.get("size_sort") != "conditional")
        reference = stocks.value[is_reference & is_peer].dropna()
        if reference.empty:
            continue
        portfolio = groups(values, reference, shares)
        if hold := spec.get("hold_share"):
            zone = groups(values, reference, [hold, 1 - hold])
            for leg, its_zone in ((1, 1), (n, 3)):
                held = [
                    s for p, book in previous.items() if (p - 1) % n + 1 == leg for s in book.index
                ]
                portfolio[values.index.isin(held) & (zone == its_zone)] = leg
        for number, members in portfolio.groupby(portfolio):
            books[(group - 1) * n + number] = weight[members.index].dropna()
    return books


def sort(universe, spec):
    """Returns by portfolio and month held.

    `universe` has a row per stock and formation month: security_id, month_index, value,
    next_return, half_spread, next_half_spread, and what the spec's options need.
    """
    rows, drifted, formed, spreads = [], {}, {}, pd.Series(dtype=float)
    for month, stocks in universe.dropna(subset="next_return").groupby("month_index"):
        stocks = stocks.set_index("security_id")
        if (month - 24005) % spec.get("holding_months", 1) == 0:
            books = formed = form(stocks, spec, formed)
        else:
            books = {p: book[book.index.isin(stocks.index)] for p, book in drifted.items()}
        spreads = stocks.half_spread.combine_first(spreads)
        after = {}
        for portfolio, book in books.items():
            if book.empty:
                continue
            target = book / book.sum()
            trade = target.sub(drifted.get(portfolio, target * 0), fill_value=0).abs()
            earned = stocks.next_return[target.index]
            gross = target @ earned
            after[portfolio] = target * (1 + earned) / (1 + gross)
            rows.append(
                (portfolio, month + 1, gross, trade.sum(), trade @ spreads[trade.index], len(book))
            )
        drifted, spreads = after, stocks.next_half_spread
    columns = ["portfolio", "month_index", "gross_return", "turnover", "cost", "n_stocks"]
    return pd.DataFrame(rows, columns=columns).set_index(columns[:2]).sort_index()
