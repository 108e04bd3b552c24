"""The market is coherent, and its stated truth is true."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from anomaly_warehouse.simulation import intraday, premia
from anomaly_warehouse.simulation.market import simulate_market
from anomaly_warehouse.simulation.timeline import Size
from support.building import PROJECT


def test_every_day_has_a_valid_range_and_quotes(batch):
    days = batch.days
    assert (days["low"] > 0).all()
    assert (days["low"] <= days[["open", "close"]].min(axis=1)).all()
    assert (days["high"] >= days[["open", "close"]].max(axis=1)).all()
    assert ((days["bid"] <= days["close"]) & (days["close"] <= days["ask"])).mean() > 0.9999


def test_days_without_trades_repeat_the_close(batch):
    idle = batch.days[batch.days["volume"] == 0]
    assert len(idle) > 100
    assert (idle["total_return"] == 0).all()
    assert (idle["high"] == idle["low"]).all()


def test_returns_follow_from_traded_prices_splits_and_dividends(batch):
    days = batch.days
    before = days.groupby("security").shift()
    new_shares = before["split_factor"] / days["split_factor"]
    assert {0.2, 2.0} <= set(new_shares.round(6))
    assert (days["dividend"] > 0).any()
    by_hand = (days["close"] + days["dividend"]) * new_shares / before["close"] - 1
    np.testing.assert_allclose(days["total_return"], by_hand, atol=1e-12)
    adjusted = days["adjusted_close"] / before["adjusted_close"] - 1
    np.testing.assert_allclose(adjusted, by_hand, atol=1e-10)


def test_days_add_up_to_the_month_that_was_drawn(batch):
    days = batch.days[batch.days["half_spread"] < 0.001]
    months = np.log1p(days["total_return"]).groupby([days["security"], days["month"]])
    months = months.agg(["sum", "count"]).reset_index()
    months = months[months["count"] == batch.market.timeline.days_in_month[months["month"]]]
    drawn = batch.market.months.log_return[months["month"], batch.lookup("company", months)]
    assert len(months) > 1000
    assert np.abs(months["sum"] - drawn).max() < 0.01
    assert stats.kurtosis(days["total_return"].dropna()) > 2


def test_quotes_show_the_true_spread_which_falls_with_size(batch):
    days = batch.days
    quoted = (days["ask"] - days["bid"]) / (days["ask"] + days["bid"])
    fifth = pd.qcut(days["close"] * days["shares"], 5, labels=False)
    true = days["half_spread"].groupby(fifth).mean()
    np.testing.assert_allclose(quoted.groupby(fifth).mean(), true, rtol=0.01)
    assert true.is_monotonic_decreasing
    assert (days["ask"] - days["bid"])[days["volume"] > 0].min() > 0.00999


@pytest.mark.parametrize(("n_trades", "half_spread"), [(31, 0.005), (200, 0.002), (1500, 0.0002)])
def test_the_shortcut_for_busy_days_gives_the_range_of_drawing_every_trade(n_trades, half_spread):
    rng, n = np.random.default_rng(0), 4000
    move = rng.normal(0, 0.02, n)
    day = (move, np.full(n, 0.02), np.full(n, half_spread), np.full(n, n_trades))
    _, high, low, _ = intraday._every_trade(rng, *day)
    _, quick_high, quick_low, _ = intraday._extremes(rng, *day)
    assert (quick_high - quick_low).mean() == pytest.approx((high - low).mean(), rel=0.03)


def test_statements_hold_every_item_of_the_input_layer(batch):
    declared = (PROJECT / "macros" / "input" / "accounting_items.sql").read_text()
    items = re.findall(r"'(\w+)': \{'mnemonic'", declared)
    assert len(items) > 50
    assert np.isfinite(batch.statements[items]).all(axis=None)


@pytest.mark.parametrize(
    "difference",
    [
        "total_assets - total_liabilities - minority_interest - stockholders_equity",
        "stockholders_equity - preferred_stock - common_equity",
        "sales - cost_of_goods - overhead - depreciation - operating_income",
        "operating_income + nonoperating_income - interest_expense - pretax_income",
        "pretax_income - income_tax - earnings",
        "income_tax - federal_tax - foreign_tax - deferred_tax_expense",
    ],
)
def test_every_filing_version_adds_up(batch, difference):
    assert batch.statements.eval(difference).abs().max() < 1e-5


def test_four_quarters_make_the_year(batch):
    first = batch.statements.query("not is_restatement").set_index(["security", "fiscal_year"])
    years = first.query("frequency == 'annual'")
    quarters = first.query("frequency == 'quarterly'").groupby(level=[0, 1])
    flows = ["sales", "net_income", "operating_cash_flow", "common_dividends"]
    totals = quarters[flows].sum(min_count=4).dropna()
    np.testing.assert_allclose(totals, years.loc[totals.index, flows], atol=1e-5)


def test_filings_follow_their_period_and_restatements_their_filing(batch):
    filings = batch.statements
    assert ((filings["filed_on"] - filings["period_end"]).dt.days >= 25).all()
    is_repeat = filings.duplicated(["security", "frequency", "period_end"])
    assert is_repeat.any()
    assert is_repeat.equals(filings["is_restatement"])


def test_reported_shares_and_split_factors_agree_with_the_market(batch):
    single = batch.days[~batch.lookup("has_two_classes", batch.days)]
    both = batch.statements.merge(
        single, left_on=["security", "period_end"], right_on=["security", "date"]
    )
    assert both["split_factor_x"].nunique() > 2
    np.testing.assert_allclose(both["split_factor_x"], both["split_factor_y"])
    np.testing.assert_allclose(both["shares_outstanding"], both["shares"], atol=6e-4)


def test_exits_of_each_class_have_evidence_after_the_last_price(batch):
    exits = batch.securities.dropna(subset="exit_class")
    assert set(exits["exit_class"]) == {"distressed", "non_distressed", "ambiguous"}
    assert (exits["delisted_on"] > exits["last_price_on"]).all()
    last_days = batch.days.groupby("security")["date"].max()
    assert (last_days == batch.securities["last_price_on"]).all()


def test_scores_are_scaled_to_the_decile_spread():
    values = np.append(np.arange(1000.0), np.nan)
    falling = premia.score(premia.Premium("x", "constant", -1, 0.01), values)
    assert falling[:100].mean() - falling[900:1000].mean() == pytest.approx(1)
    bent = premia.score(premia.Premium("x", "nonlinear", 1, 0.01), values)
    assert bent[0] == pytest.approx(bent[999])
    assert bent[0] - bent[500] == pytest.approx(1, abs=0.01)
    assert falling[-1] == bent[-1] == 0


def test_expected_returns_are_what_stocks_earn():
    market = simulate_market(Size(1500, 2000, 2011), seed=2)
    months = market.months
    month = np.arange(len(market.timeline.months))[:, None]
    is_live = (month > market.companies.listing_month) & (month <= months.exit_month)
    earned = pd.DataFrame(np.expm1(months.log_return)).where(is_live)
    expected = pd.DataFrame(months.expected_return).where(is_live)
    earned, expected = (x.sub(x.mean(axis=1), axis=0) for x in (earned, expected))
    slope = (earned * expected).sum(axis=None) / (expected**2).sum(axis=None)
    assert slope == pytest.approx(1, abs=0.2)
