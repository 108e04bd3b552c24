"""Real price files with known faults. The expected counts come from pandas on the raw files."""

from datetime import date

import pandas as pd
import pytest
from pytest import approx

from support.typed_rows import write_files

PRICES = "stg_stocks__daily_prices"


@pytest.fixture
def load(stage_folder, shared_data, tmp_path):
    def load(name, **settings):
        path = shared_data / name / "prices.parquet"
        write_files(tmp_path, {"stocks/prices.parquet": path.read_bytes()})
        staged = stage_folder(tmp_path, **settings)
        counts = dict(staged.ref("quality__stocks").aggregate("reason, sum(n_rows)").fetchall())
        return pd.read_parquet(path), staged, counts

    return load


def test_unadjusted_us_prices_with_dead_firms(load):
    raw, staged, counts = load("us_prices_2000_2012", price_basis="as_traded_with_adjusted_volume")
    stocks = raw[~raw["ticker"].str.startswith("$")]
    priced = stocks.dropna(subset="close").sort_values(["ticker", "date"])
    returns = priced["adj_close"].astype(float).groupby(priced["ticker"]).pct_change()
    assert counts["index, currency or futures symbol"] == len(raw) - len(stocks) > 0
    assert counts["no price"] == len(stocks) - len(priced) == 8924
    assert counts["suspicious return"] == ((returns < -0.45) | (returns > 0.8)).sum()
    ends = pd.to_datetime(priced.groupby("ticker")["date"].max())
    n_dead = (ends < "2012-08-12").sum()
    assert counts["ticker whose prices stop early, without delisted_on"] == n_dead > 30
    assert staged.rows(PRICES, "count(*)") == [(len(priced),)]

    # JAVA's reverse split is missing from the adjusted close, and Apple's split is not.
    listed = "reason = 'suspicious return' and security_id in ('AAPL', 'JAVA')"
    jumps = staged.rows("quality__stocks", "security_id, date", listed)
    assert jumps == [("AAPL", date(2000, 9, 29)), ("JAVA", date(2007, 11, 12))]
    split = "security_id = 'AAPL' and date between '2005-02-25' and '2005-02-28'"
    before, after = staged.rows(PRICES, "date, traded_price, close", split)
    assert (before[1], after[1]) == approx((88.99, 44.86))
    assert after[2] / before[2] == approx(2 * 44.86 / 88.99, rel=1e-3)


def test_dirty_vietnamese_prices(load):
    raw, staged, counts = load("vietnam_prices")
    stocks = raw[raw["ticker"] != "VNINDEX"]
    priced = stocks[stocks["close"] > 0]
    assert counts["index, currency or futures symbol"] == len(raw) - len(stocks) > 0
    assert counts["price of zero or less"] == len(stocks) - len(priced) == 70
    assert counts["repeated row"] == priced.duplicated().sum() == 2
    assert counts["no volume, so the price may be stale"] == (priced["volume"] == 0).sum()
    assert counts["impossible high or low, both ignored"] == (priced["low"] <= 0).sum() > 0
    assert staged.rows("quality__stocks", "count(*) > 0", "security_id = 'SFC'") == [(True,)]
    # The file's market_capital is no market cap, and is not taken for one.
    assert staged.rows(PRICES, "count(*), count(market_cap)") == [(len(priced) - 2, 0)]


def test_exports_of_one_stock_agree_with_each_other(stage_folder, shared_data, tmp_path):
    samples = shared_data / "us_prices_2005_2024" / "csv_samples"
    sources = {
        "NEW.csv": samples / "AAPL.csv",
        "three_rows.csv": samples / "AAPL_three_header_rows.csv",
        "OLD.csv": shared_data / "us_prices_2000_2012" / "csv_samples" / "AAPL.csv",
        "VNM.csv": shared_data / "vietnam_prices" / "csv_samples" / "VNM.csv",
    }
    write_files(tmp_path / "stocks", {name: path.read_bytes() for name, path in sources.items()})
    rows = stage_folder(tmp_path).ref(PRICES).df()
    prices = rows.pivot(index="date", columns="security_id")["adjusted_close"]
    returns = prices.loc["2010-01-04":"2012-09-12", ["AAPL", "NEW", "OLD"]].dropna().pct_change()
    assert len(returns) > 600
    assert (returns.max(axis=1) - returns.min(axis=1)).max() < 1e-3
    assert prices["VNM"].dropna().iloc[0] == 7.409
