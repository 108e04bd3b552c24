"""The tiny market's own inputs, against pandas, scipy and statsmodels."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy.stats import spearmanr

from support.own_inputs import AWKWARD, N_NOISE

KEY = ["security_id", "month_end"]
CONTROLS = [
    "market_equity",
    "book_to_market",
    "momentum_12_2",
    "reversal_1m",
    "asset_growth",
    "operating_profitability",
]


@pytest.fixture(scope="module")
def months(tiny):
    return tiny.sql("from marts.security_months")


@pytest.fixture(scope="module")
def irregular(tiny, months):
    """The awkwardly named signal, taken from its file to the universe's months."""
    given = pd.read_csv(tiny.data / "signals/irregular.csv", parse_dates=["date"])
    given["security_id"] = given.ticker.str.upper()
    listed = pd.read_csv(tiny.data / "stocks/securities.csv", parse_dates=["valid_from"])
    given = given[given.date >= given.security_id.map(listed.groupby("ticker").valid_from.min())]
    given["date"] = given.date.astype(months.month_end.dtype)
    stocks = months[months.is_in_universe].sort_values("month_end")
    rows = pd.merge_asof(
        stocks.drop(columns="ticker"),
        given.sort_values("date").astype({"security_id": stocks.security_id.dtype}),
        left_on="month_end",
        right_on="date",
        by="security_id",
    )
    rows = rows[rows.month_end < rows.date + pd.offsets.MonthEnd(0) + pd.offsets.MonthEnd(4)]
    by_month = rows.groupby("month_end")[AWKWARD]
    return rows.assign(rank=by_month.rank() / (by_month.transform("count") + 1))


def with_return(rows, months, horizon):
    """A stock that is in the universe the month before earns its return, or else zero."""
    returns = months.pivot(index="month_end", columns="security_id", values="total_return")
    if horizon:
        is_in = months.pivot(index="month_end", columns="security_id", values="is_in_universe")
        returns = returns.fillna(0).where(is_in.shift(1).eq(True))
    earned = returns.shift(-horizon).stack().rename("earned")
    return rows.join(earned, on=["month_end", "security_id"]).dropna(subset="earned")


def newey_west_t(series):
    lags = int(4 * (len(series) / 100) ** (2 / 9))
    fit = sm.OLS(series.to_numpy(), np.ones(len(series)))
    return fit.fit(cov_type="HAC", cov_kwds={"maxlags": lags, "use_correction": False}).tvalues[0]


def monthly_ic(rows):
    return pd.Series(
        spearmanr(-month[AWKWARD], month.earned).statistic
        for _, month in rows.groupby("month_end")
        if len(month) >= 10
    )


def test_a_value_is_ranked_from_its_date_until_it_is_stale(tiny, irregular):
    found = tiny.sql("from marts.signal_ranks where signal = ? order by 2, 3", [AWKWARD])
    expected = irregular.sort_values(KEY)
    assert found[KEY].to_numpy().tolist() == expected[KEY].to_numpy().tolist()
    np.testing.assert_allclose(found[["value", "rank"]], expected[[AWKWARD, "rank"]], atol=1e-14)


def test_every_value_is_used_or_counted(tiny, irregular):
    left_out = tiny.sql("from marts.data_quality where file_name = 'signals/irregular.csv'")
    n_used = len(irregular.drop_duplicates(["security_id", "date"]))
    assert left_out.n_rows.sum() + n_used == len(pd.read_csv(tiny.data / "signals/irregular.csv"))
    assert left_out[left_out.reason.str.startswith("unmatched")].detail.str.contains("nosuch").any()


@pytest.mark.parametrize("horizon", [0, 1, 6])
def test_information_coefficients_match_scipy(tiny, months, irregular, horizon):
    expected = monthly_ic(with_return(irregular, months, horizon))
    [found] = tiny.sql(
        "from marts.signal_information_coefficients where signal = ? and horizon_months = ?",
        [AWKWARD, horizon],
    ).itertuples()
    assert (found.n_months, found.mean_ic, found.ic_sd, found.t_stat) == pytest.approx(
        (len(expected), expected.mean(), expected.std(), newey_west_t(expected)), rel=1e-9
    )


@pytest.mark.parametrize(("model", "controls"), [("alone", []), ("controlled", CONTROLS)])
def test_fama_macbeth_matches_statsmodels(tiny, months, irregular, model, controls):
    ranks = tiny.sql(f"select {', '.join(KEY + controls)} from marts.characteristic_ranks")
    rows = with_return(irregular, months, 1)[[*KEY, "rank", "earned"]].merge(ranks, on=KEY)
    rows["signal"] = 1 - rows["rank"]
    terms = ["signal", *controls]
    slopes = pd.DataFrame(
        sm.OLS(month.earned, sm.add_constant(month[terms].dropna(axis=1, how="all").fillna(0.5)))
        .fit()
        .params
        for _, month in rows.groupby("month_end")
    )
    found = tiny.sql(
        "from marts.signal_regressions where signal = ? and model = ?", [AWKWARD, model]
    )
    assert set(found.term) == set(terms)
    for row in found.itertuples():
        expected = slopes[row.term].dropna()
        assert (row.slope, row.t_stat) == pytest.approx((expected.mean(), newey_west_t(expected)))


def test_size_groups_match_pandas(tiny, months, irregular):
    caps = months[months.is_in_universe].set_index(KEY).market_cap
    size = caps.groupby("month_end").transform(lambda cap: pd.qcut(cap, 3, labels=False) + 1)
    rows = with_return(irregular.join(size.rename("size_group"), on=KEY), months, 1)
    rows = rows[rows.size_group == 3]
    spreads = []
    for _, month in rows.groupby("month_end"):
        low, high = month[AWKWARD].quantile([0.3, 0.7]) + 1e-9
        legs = month.earned[month[AWKWARD] <= low], month.earned[month[AWKWARD] > high]
        if min(map(len, legs)) >= 5:
            spreads.append(legs[0].mean() - legs[1].mean())
    [found] = tiny.sql(
        "from marts.signal_size_groups where signal = ? and size_group = 3", [AWKWARD]
    ).itertuples()
    assert found.n_months == len(spreads)
    assert found.mean_ic == pytest.approx(monthly_ic(rows).mean())
    # The sort also books the payoffs of exits whose evidence comes late.
    assert found.annual_return == pytest.approx(12 * np.mean(spreads), abs=2e-3)


def test_renamed_momentum_is_the_built_in_sort_and_is_recognised(tiny):
    own, builtin = (
        tiny.sql(
            """select sort_spec, month_end, gross_return, turnover, cost from marts.strategy_returns
            join marts.strategies using (strategy_id) where name = ? order by all""",
            [name],
        )
        for name in ("renamed_momentum", "momentum_12_2")
    )
    assert own.sort_spec.nunique() >= 5
    pd.testing.assert_frame_equal(own, builtin, rtol=0, atol=1e-12)
    closest = tiny.sql("from marts.signal_correlations where closeness = 1").set_index("signal")
    assert closest.characteristic["renamed_momentum"] == "momentum_12_2"
    assert closest.rank_correlation["renamed_momentum"] == pytest.approx(1)
    assert closest.rank_correlation.drop("renamed_momentum").abs().max() < 0.4
    controlled = tiny.sql(
        "from marts.signal_regressions where model = 'controlled' and term = 'signal'"
    ).set_index("signal")
    assert "collinear" in controlled.null_reason["renamed_momentum"]
    assert controlled.t_stat["true_signal"] > 5 > 2 > abs(controlled.t_stat["noise_signal"])


def test_monotonicity_follows_the_sign(tiny):
    found = tiny.sql("from marts.sort_monotonicity").set_index("strategy_id")
    leaked = found.loc["signal:decile_ew:leaked_signal"]
    assert (leaked.rising_share, leaked.p_value) == (1, 0.001)
    deciles = tiny.sql(
        "from marts.portfolio_returns where characteristic = ? and sort_spec = 'decile_ew'",
        [AWKWARD],
    ).pivot(index="month_end", columns="portfolio", values="gross_return")
    expected = spearmanr(-deciles.columns, deciles.dropna().mean()).statistic
    assert found.rank_correlation[f"signal:decile_ew:{AWKWARD}"] == pytest.approx(expected)
    assert found.rank_correlation["sort:decile_ew:asset_growth"] > 0.3


def test_daily_backtests_compound_over_whole_months_in_their_units(tiny):
    days = pd.read_csv(tiny.data / "strategies/daily.csv", index_col="date", parse_dates=True)
    expected = ((1 + days / [1, 1, 100]).resample("ME").prod() - 1).loc["2003-04":]
    expected.loc["2007-06":"2007-08", "daily_1"] = np.nan
    found = tiny.sql("from marts.strategy_returns where strategy_id like 'own:daily%'")
    returns = found.pivot(index="month_end", columns="strategy_id", values="gross_return")
    np.testing.assert_allclose(returns, expected, atol=1e-13)
    assert found.net_return.isna().all()


def test_own_series_reach_every_study(tiny):
    dated = ["own:daily_2", "signal:paper_ew:true_signal"]
    decay = tiny.sql(
        "from marts.strategy_decay where strategy_id in ? and not is_hedged order by strategy_id",
        [dated],
    )
    assert list(decay.n_in_sample_months) == [69, 107]
    assert decay.discount_ratio.notna().all()
    predictors = tiny.sql("from marts.decay_predictors where strategy_id = ?", [dated[1]])
    assert predictors.holding_months.between(1, 12).tolist() == [True, True]
    forecast = set(tiny.sql("select strategy_id from marts.regime_forecasts").strategy_id)
    assert {"own:noise_000", f"signal:tails30_ew:{AWKWARD}"} <= forecast
    pools = tiny.sql("from marts.leaderboard_panels where n_epochs > 0").set_index("panel")
    assert {"daily", "all_backtests", "my_assets", "signal:sorts"} <= set(pools.index)
    assert pools.n_candidates["noise"] == N_NOISE
