"""Sharpe ratios after random drops of 10% of the stocks: stored holdings, and sorting again."""

import numpy as np
import polars as pl
import tidyfinance
from tests.support.decay import portfolios_of, stocks_of

from anomaly_warehouse.decay.holdings import Flags, Stocks, Subsamples, long_short, sides_of
from anomaly_warehouse.decay.subsamples import monthly_drops
from anomaly_warehouse.inference import Floats, sharpe_ratio
from anomaly_warehouse.seeding import generator
from benchmarks.harness import Comparison, timed
from benchmarks.sorts import peer_sort

N_SIGNALS = 72
N_DRAWS = 100
N_PEER_DRAWS = 10
N_MONTHS = 300


def on_holdings(stocks: Stocks, books: list[np.ndarray]) -> tuple[Subsamples, list[Floats]]:
    drops = monthly_drops(stocks, N_DRAWS)
    return drops, [long_short(stocks, sides_of(book, 10, 1), 5, drops) for book in books]


def sorted_again(panel: pl.DataFrame, is_kept: Flags) -> Floats:
    returns = peer_sort(panel.filter(is_kept), "signal")["ret_excess_ew"].to_numpy()
    deciles = returns.reshape(N_MONTHS, 10)
    return deciles[:, -1] - deciles[:, 0]


def run(scale: float) -> list[Comparison]:
    n_stocks = max(5, round(60 * scale)) * 100
    draws, shape = generator("benchmark", "decay"), (n_stocks, N_MONTHS)
    signal = draws.normal(size=shape)
    stocks = stocks_of(0.001 * signal + draws.normal(0, 0.1, shape))
    # The other signals hold the same positions in other stocks, which is the same work.
    first = portfolios_of(signal, 10)
    books = [np.roll(first, i * N_MONTHS) for i in range(N_SIGNALS)]
    panel = pl.DataFrame(
        {
            "permno": stocks.security,
            "date": (np.datetime64("2000-01") + stocks.month).astype("datetime64[D]"),
            "ret_excess": stocks.next_return,
            "mktcap_lag": stocks.market_cap,
            "signal": signal.ravel(),
        }
    )
    tidyfinance.set_backend("polars")
    whole = long_short(stocks, sides_of(first, 10, 1), 5)[0]
    np.testing.assert_allclose(whole, sorted_again(panel, np.ones(len(panel), bool)), atol=1e-12)

    (drops, returns), ours = timed(lambda: on_holdings(stocks, books))
    theirs, peer = timed(
        lambda: [sorted_again(panel, drops.is_kept[:, draw]) for draw in range(N_PEER_DRAWS)]
    )
    # Sorting again moves the breakpoints by a few stocks, so draws agree closely but not exactly.
    found = returns[0][:N_PEER_DRAWS]
    correlation = np.corrcoef((found - whole).ravel(), (theirs - whole).ravel())[0, 1]
    gap = np.abs(sharpe_ratio(found) - sharpe_ratio(theirs)).max()
    assert correlation > 0.75, correlation
    return [
        Comparison(
            f"{N_DRAWS} random 10% drops of {N_SIGNALS} decile sorts "
            f"on {len(panel):,} stock-months",
            "tidyfinance",
            ours,
            peer * N_SIGNALS * N_DRAWS / N_PEER_DRAWS,
            f"Peer sorts again, timed on {N_PEER_DRAWS} draws of one signal. Ours is on one thread,"
            f" from holdings in memory. Equal without drops; the drops' effects correlate at"
            f" {correlation:.2f} and Sharpe ratios differ by at most {gap:.3f}",
        )
    ]
