"""Own signals, backtests and a panel whose truth is known, for a market in the stocks format."""

import numpy as np
import pandas as pd

AWKWARD = """=1+1 <b>"x"</b>'); drop table t; -- {{ y }}"""
N_NOISE = 500
METADATA = pd.DataFrame(
    [
        ("true_signal", 1, None, "1996", "2004", "2006", 3, 1),
        ("renamed_momentum", 1, None, None, None, None, None, 1),
        (AWKWARD, -1, None, None, None, None, None, 4),
        ("noise", None, None, None, None, None, N_NOISE, None),
        ("daily_2", None, None, "2003", "2008", "2009", None, None),
        ("daily_3", None, "percent", None, None, None, None, None),
    ],
    columns=[
        *("name", "sign", "units", "sample_start", "sample_end", "published_on"),
        *("n_trials", "stale_after_months"),
    ],
    dtype=object,
)


def write_own_inputs(data):
    prices = pd.read_parquet(data / "stocks/prices/prices.parquet")
    prices["date"] = pd.to_datetime(prices["date"])
    days = pd.DatetimeIndex(prices["date"].unique(), name="date").sort_values()
    closes = prices.pivot(index="date", columns="ticker", values="adj_close").resample("ME").last()
    draws = np.random.default_rng(8)
    for folder in ("signals", "strategies", "panels"):
        (data / folder).mkdir()

    monthly_signals(data, closes, draws).to_parquet(data / "signals/monthly.parquet", index=False)
    irregular_signal(closes, draws).to_csv(data / "signals/irregular.csv", index=False)
    METADATA.to_csv(data / "signals/metadata.csv", index=False)

    noise = returns(draws, closes.index, [f"noise_{i:03}" for i in range(N_NOISE)], 0, 0.03)
    noise.to_csv(data / "strategies/noise.csv")
    daily = returns(
        draws, days[days >= "2003-03-17"], ["daily_1", "daily_2", "daily_3"], 4e-4, 6e-3
    )
    daily.loc["2007-06-10":"2007-08-20", "daily_1"] = np.nan
    daily["daily_3"] *= 100
    daily.to_csv(data / "strategies/daily.csv")
    assets = returns(draws, days[days >= "2008-01-01"], [f"asset_{i}" for i in range(12)], 0, 0.01)
    assets.to_csv(data / "panels/my_assets.csv")


def monthly_signals(data, closes, draws):
    """The true one is a noisy view of next month's expected return, which no built-in has."""
    truth = pd.read_parquet(data / "truth/expected_returns.parquet")
    truth["month_end"] = pd.to_datetime(truth["month_end"])
    expected = truth.pivot(index="month_end", columns="ticker", values="expected_return")
    noise = draws.standard_normal((3, *closes.shape))
    columns = {
        "true_signal": expected.reindex_like(closes).shift(-1) + 0.02 * noise[0],
        "noise_signal": 0 * closes + noise[1],
        "leaked_signal": closes.shift(-1) / closes - 1 + 0.1 * noise[2],
        "renamed_momentum": closes.shift(1) / closes.shift(12) - 1,
    }
    frame = pd.DataFrame({name: values.stack() for name, values in columns.items()})
    return frame[closes.stack().notna()].reset_index()


def irregular_signal(closes, draws):
    """Noise on odd days of a quarter of the months, by lower-case ticker. One ticker is unknown."""
    frame = closes.stack().dropna().reset_index()[["ticker", "date"]]
    frame = frame[draws.random(len(frame)) < 0.25].reset_index(drop=True)
    frame["date"] -= pd.to_timedelta(draws.integers(0, 28, len(frame)), unit="D")
    frame["ticker"] = frame["ticker"].str.lower()
    frame.loc[len(frame)] = ["nosuch", pd.Timestamp("2001-05-14")]
    frame[AWKWARD] = draws.standard_normal(len(frame)).round(2)
    return frame


def returns(draws, dates, names, mean, volatility):
    values = draws.normal(mean, volatility, (len(dates), len(names)))
    return pd.DataFrame(values.round(6), index=dates, columns=names)
