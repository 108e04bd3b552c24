"""One small simulated market through every connector, and again with its future deleted."""

import re
import shutil
from functools import cache
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from anomaly_warehouse.simulation import write_market
from support.look_ahead import cut_folder, differences
from support.vendor_cuts import vendor_files_cut_at

SECURITIES = 70
CUT = "2006-06-30"
MARTS = ["security_months", "security_exits", "security_spreads", "characteristics"]
PANEL = ["total_return", "price_return", "traded_price", "dollar_volume", "company_market_cap"]
ANALYSTS = "analyst|forecast"
UNLIKE_ON_SHARADAR = "|".join(
    [
        # Items that it lacks.
        f"{ANALYSTS}|employee|accrual|taxable|earnings_to_cash_flow_volatility|free_cash_flow",
        # Proxies, and current items, which its financial companies lack.
        "payout_yield|net_debt|debt_repayment|ppe_and_inventory|piotroski|ohlson|altman|current_",
        "return_on_equity|book_equity_growth",
        # Measured against other stocks, among which second classes are missing.
        "industry_|residual_momentum|liquidity_beta|idiosyncratic_skewness|ff3|intangible",
    ]
)


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    @cache
    def market(format):
        folder = tmp_path_factory.mktemp(format)
        write_market(folder, size="tiny", format=format, seed=0, securities=SECURITIES)
        return folder

    return market


@pytest.fixture(scope="module")
def built(market, open_folder):
    return cache(lambda format: open_folder(market(format), "characteristics"))


def table(staging, model):
    """By ticker and month, since each vendor has its own identifiers."""
    rows = staging.ref(model).df()
    if "ticker" not in rows:
        tickers = staging.ref("security_months").select("security_id, month_end, ticker").df()
        rows = rows.merge(tickers)
    return rows.set_index(["ticker", "month_end"]).drop(columns="security_id").sort_index()


def disagreeing(expected, found, tolerance, allowed=0.0):
    """{column: share of rows}, where over `allowed` of them differ in value or in being null."""
    expected, found = expected.astype(float), found[expected.columns].astype(float)
    assert expected.index.equals(found.index)
    scale = expected.abs() + expected.abs().mean()
    is_same = ((expected - found).abs() <= tolerance * scale) | (expected.isna() & found.isna())
    shares = 1 - is_same.mean()
    return shares[shares > allowed].round(4).to_dict()


def without(source, target, pattern):
    shutil.copytree(source, target, ignore=shutil.ignore_patterns(pattern))
    return target


def as_compustat_has_them(name, frame):
    """No filing dates; each year as first reported, each quarter as last restated."""
    if "fundamentals" not in name:
        return frame
    versions = frame.sort_values("filed_on")
    key = [column for column in ("ticker", "company_id") if column in frame] + ["period_end"]
    kept = [
        versions[versions["frequency"] == frequency].drop_duplicates(key, keep=keep)
        for frequency, keep in (("annual", "first"), ("quarterly", "last"))
    ]
    return pd.concat(kept).drop(columns="filed_on")


def test_crsp_gives_the_panel_and_characteristics_of_plain_files(
    market, built, open_folder, tmp_path
):
    cut_folder(market("stocks"), tmp_path, as_compustat_has_them)
    plain, crsp = open_folder(tmp_path, "exit_payoffs"), built("crsp-ciz")
    # The assumed loss on Nasdaq is otherwise CRSP's alone.
    plain.connection.execute("update build.seeds.exit_payoffs set source = null")
    panel = [*PANEL, "close", "volume", "market_cap", "sic_code", "is_in_universe"]
    expected = table(plain, "security_months")[panel]
    assert disagreeing(expected, table(crsp, "security_months"), 1e-3) == {}
    expected = table(plain, "characteristics").drop(columns="quoted_spread")
    expected = expected.drop(columns=expected.filter(regex=ANALYSTS).columns)
    assert expected.notna().any().sum() > 140
    assert disagreeing(expected, table(crsp, "characteristics"), 1e-2, allowed=0.002) == {}


def test_both_crsp_formats_agree(built):
    ciz, siz = built("crsp-ciz"), built("crsp-siz")
    expected = table(ciz, "security_months")[[*PANEL, "half_spread", "is_in_universe"]]
    assert disagreeing(expected, table(siz, "security_months"), 1e-4) == {}
    expected = table(ciz, "characteristics")
    assert disagreeing(expected, table(siz, "characteristics"), 1e-3) == {}
    assert ciz.rows("security_exits") == siz.rows("security_exits") != []


def test_monthly_crsp_alone_gives_the_same_months(market, built, open_folder, tmp_path):
    format = "crsp-ciz"
    monthly = open_folder(without(market(format), tmp_path / "data", "dsf*"), "characteristics")
    expected = table(built(format), "security_months")[["total_return", "market_cap"]]
    assert disagreeing(expected, table(monthly, "security_months"), 1e-5) == {}
    found = table(monthly, "characteristics")
    names = ["momentum_12_2", "book_to_market", "share_issuance_12m", "dividend_yield"]
    assert disagreeing(table(built(format), "characteristics")[names], found, 1e-2) == {}
    assert found["total_volatility_1m"].isna().all()


def test_sharadar_gives_the_same_wherever_it_carries_the_field(built):
    plain, sharadar = built("stocks"), built("sharadar")
    # It has no delisting returns, and gives a company of two classes one market cap.
    months = table(plain, "security_months")
    is_single = months["is_in_universe"] & (months["market_cap"] == months["company_market_cap"])
    rows = months.index[is_single]
    found = table(sharadar, "security_months").loc[rows]
    panel = [*PANEL, "volume", "market_cap", "sic_code", "is_in_universe"]
    assert disagreeing(months.loc[rows, panel], found, 2e-2, allowed=0.002) == {}
    expected = table(plain, "characteristics").loc[rows]
    found = table(sharadar, "characteristics").loc[rows]
    differing = disagreeing(expected, found, 3e-2, allowed=0.03)
    assert [name for name in differing if not re.search(UNLIKE_ON_SHARADAR, name)] == []


def test_both_sharadar_channels_give_the_same_input(market, built, open_folder):
    models = ["input_daily_prices", "input_fundamentals", "input_exits", "input_security_history"]
    direct = open_folder(market("sharadar-direct"), *models)
    for model in models:
        assert direct.rows(model) == built("sharadar").rows(model) != []


def empty_arbitrage_features(staging):
    declared = staging.rows("characteristic_catalog", "characteristic", "is_in_fnw_62")
    names = [name for (name,) in declared if "accruals" not in name]
    assert len(names) == 60
    filled = table(staging, "characteristics")[names].notna().mean()
    # So small a market seldom fills the six portfolios behind its own factors.
    assert filled.pop("idiosyncratic_volatility_ff3_1m") > 0
    return list(filled.index[filled < 0.5])


def test_the_sixty_arbitrage_features_exist_on_sharadar(built):
    assert empty_arbitrage_features(built("sharadar")) == []


def test_sharadar_works_without_daily(market, built, open_folder, tmp_path):
    staging = open_folder(without(market("sharadar"), tmp_path / "data", "*DAILY*"))
    assert empty_arbitrage_features(staging) == []
    filed, daily = (table(s, "characteristics") for s in (staging, built("sharadar")))
    assert np.log(filed["market_equity"] / daily["market_equity"]).abs().quantile(0.99) < 0.2


def saved(staging, folder, nodes):
    """The marts in a file, as `differences` takes them."""
    folder.mkdir()
    staging.connection.execute(
        f"attach '{folder}/build.duckdb' as saved; create schema saved.marts"
    )
    for mart in MARTS:
        staging.connection.execute(f"create table saved.marts.{mart} as from build.marts.{mart}")
    staging.connection.execute("detach saved")
    return SimpleNamespace(folder=folder, manifest=nodes)


@pytest.mark.parametrize("format", ["sharadar", "crsp-ciz", "crsp-siz"])
def test_an_earlier_download_gives_the_same_past(
    market, built, open_folder, vendor_warehouse, tmp_path, format
):
    cut_folder(market(format), tmp_path / "data", vendor_files_cut_at(CUT, market(format)))
    earlier = open_folder(tmp_path / "data", "characteristics")
    changed, compared = differences(
        saved(built(format), tmp_path / "full", vendor_warehouse.manifest),
        saved(earlier, tmp_path / "cut", vendor_warehouse.manifest),
        through=CUT,
        tolerance=1e-6,
    )
    # These three are on the split basis of the download, which is another one here.
    closes = ("security_months", "close", f"month_end <= '{CUT}'")
    assert earlier.rows(*closes) != built(format).rows(*closes)
    rebased = {f"security_months.{name}" for name in ("close", "volume", "shares_outstanding")}
    assert set(changed) <= rebased, changed
    assert all(compared[mart] > 0 for mart in MARTS)
