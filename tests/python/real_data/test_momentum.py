"""Momentum deciles on real prices, against plain pandas on the raw file."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx


@pytest.fixture(scope="module")
def momentum(real):
    query = """select month_end, gross_return, turnover from marts.strategy_returns
        where strategy_id = 'sort:decile_ew:momentum_12_2' and gross_return is not null"""
    rows = real.sql(query).sort_values("month_end")
    return rows.set_index(rows.pop("month_end").dt.to_period("M"))


def plain_momentum(folder):
    columns = ["ticker", "date", "adj_close"]
    rows = pd.read_parquet(folder / "prices" / "us.parquet", columns=columns)
    prices = rows.pivot(index="date", columns="ticker", values="adj_close").astype(float)
    indices = [ticker for ticker in prices if ticker.startswith("^")]
    prices = prices.drop(columns=[*indices, *pd.read_csv(folder / "securities.csv")["ticker"]])
    prices = prices.set_axis(pd.to_datetime(prices.index)).dropna(how="all").loc[:"2024-08-31"]
    months = prices.groupby(prices.index.to_period("M"))
    is_listed = months.apply(lambda days: days.tail(5).notna().any())
    closes = months.last()
    returns = closes / closes.shift() - 1
    is_whole = returns.notna().rolling(11).sum().shift() == 11
    signals = (closes.shift(1) / closes.shift(12) - 1).where(is_listed & is_whole)

    results, drifted = {}, {}
    for month, signal in signals.iloc[:-1].dropna(how="all").iterrows():
        low, high = np.nanquantile(signal, [0.1, 0.9])
        earned = returns.loc[month + 1].fillna(0)
        gross = turnover = 0
        for side, is_held in ((1, signal > high), (-1, signal <= low)):
            weights = is_held / is_held.sum()
            gross += side * (weights @ earned)
            turnover += (weights - drifted.get(side, 0)).abs().sum()
            drifted[side] = weights * (1 + earned) / (1 + weights @ earned)
        results[month + 1] = {"gross_return": gross, "turnover": turnover}
    return pd.DataFrame.from_dict(results, orient="index")


def test_returns_and_turnover_are_those_of_plain_pandas(real, momentum):
    expected = plain_momentum(real.data / "stocks")
    assert list(momentum.index) == list(expected.index)
    np.testing.assert_allclose(momentum, expected, rtol=0, atol=1e-9)


def test_223_months_follow_frenchs_momentum_factor_at_the_usual_turnover(real, momentum):
    path = real.data / "french" / "F-F_Momentum_Factor_CSV.zip"
    lines = pd.read_csv(path, sep="|", header=None)[0]
    cells = lines.str.extract(r"^(\d{6}),\s*([-\d.]+)").dropna()
    french = cells[1].astype(float).set_axis(pd.to_datetime(cells[0], format="%Y%m")).to_period("M")
    assert list(momentum.index) == list(pd.period_range("2006-02", periods=223, freq="M"))
    assert momentum["gross_return"].corr(french) == approx(0.92, abs=0.005)
    assert momentum["turnover"].mean() == approx(1.22, abs=0.005)
