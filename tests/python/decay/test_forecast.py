import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from anomaly_warehouse.decay.forecast import Terms, forecasts, scores
from anomaly_warehouse.decay.regressions import cross_sections, period_effects

TERMS = Terms(interval_level=0.9, horizon_months=120, min_in_sample_months=60)


def published(n, *, trend=0.0, seed=0, family="osap"):
    """Strategies that keep 0.4 of their Sharpe ratio, less `trend` for each year after 2000."""
    rng = np.random.default_rng(seed)
    year, before = rng.integers(1990, 2011, n), rng.uniform(0.4, 2, n)
    ratio = 0.4 - trend * (year - 2000) + rng.normal(0, 0.2, n)
    return pd.DataFrame(
        {
            "strategy_id": [f"{family}:{i}" for i in range(n)],
            "family": family,
            "in_sample_sharpe": before,
            "n_in_sample_months": 240,
            "post_publication_sharpe": ratio * before + rng.normal(0, 0.1**0.5, n),
            "n_post_publication_months": 120,
            "is_published": True,
            "publication_year": year,
            "low_t_stat": (before * 20**0.5 < 3).astype(float),
            "short_sample": -(240**0.5),
            "arbitrage_vulnerability": np.nan,
            "overfitting_vulnerability": np.nan,
            "is_comparable": True,
            "is_training": True,
            "forecast_basis": "in_sample",
        }
    )


def new(n=1, *, trend=0.0, **changes):
    rows = published(n, trend=trend, seed=1, family="own")
    return rows.assign(**{"is_published": False, "is_training": False} | changes)


def forecast(*frames):
    found = forecasts(pd.concat(frames, ignore_index=True), TERMS)
    return found.to_pandas().set_index("strategy_id")


def test_the_regression_wins_where_decay_grows_with_the_year():
    found = scores(published(200, trend=0.05), TERMS).to_pandas().set_index("method")
    assert found["is_chosen"].to_dict() == {"regression": True, "median_haircut": False}


def test_the_haircut_usually_wins_where_nothing_predicts_decay():
    winners = [scores(published(60, seed=seed), TERMS)["method"][0].as_py() for seed in range(12)]
    assert winners.count("median_haircut") >= 8


def test_the_haircuts_score_is_that_of_leaving_each_year_out():
    rows = published(50)
    ratio, year = rows.post_publication_sharpe / rows.in_sample_sharpe, rows.publication_year
    expected = rows.in_sample_sharpe * [ratio[year != own].median() for own in year]
    found = scores(rows, TERMS).to_pandas().set_index("method").loc["median_haircut"]
    assert found.rmse == pytest.approx(
        ((rows.post_publication_sharpe - expected) ** 2).mean() ** 0.5
    )


@pytest.mark.parametrize("trend", [0.0, 0.05])
def test_intervals_cover_new_strategies_as_often_as_they_claim(trend):
    fresh = new(2000, trend=trend)
    found = forecast(published(400, trend=trend), fresh).loc[fresh.strategy_id]
    outcomes = fresh.post_publication_sharpe.to_numpy()
    is_inside = (found.lower_sharpe <= outcomes) & (outcomes <= found.upper_sharpe)
    assert is_inside.mean() == pytest.approx(0.9, abs=0.04)
    assert found.interval_coverage.iloc[0] == pytest.approx(0.9, abs=0.03)
    assert found.expected_discount_ratio.mean() == pytest.approx(0.4, abs=0.05)
    assert set(found.trained_on) == {"osap"}


def test_a_strategys_own_outcome_does_not_move_its_expectation():
    rows = published(100, trend=0.05)
    changed = rows.copy()
    changed.loc[0, "post_publication_sharpe"] += 1
    before, after = forecast(rows).expected_sharpe, forecast(changed).expected_sharpe
    assert after["osap:0"] == pytest.approx(before["osap:0"])
    assert not np.allclose(before, after)


def test_a_trend_is_not_followed_beyond_the_years_fitted_nor_applied_to_weak_backtests():
    rows = published(200, trend=0.05)
    last, later, weak = (
        forecast(rows, new(**changes)).loc["own:0"]
        for changes in (
            {"publication_year": 2010},
            {"publication_year": 2030},
            {"in_sample_sharpe": 0.1, "is_comparable": False},
        )
    )
    assert later.expected_sharpe == pytest.approx(last.expected_sharpe)
    assert (last.method, last.is_extrapolated) == ("regression", False)
    assert (weak.method, weak.is_extrapolated) == ("median_haircut", True)


@pytest.mark.parametrize("few", [published(29), published(99).assign(publication_year=2000)])
def test_too_few_strategies_or_years_give_the_papers_median_and_say_so(few):
    found = forecast(few, new(in_sample_sharpe=2.0)).loc["own:0"]
    assert (found.method, found.expected_sharpe) == ("paper_median", pytest.approx(1.1))
    assert found.lower_sharpe < 1.1 < found.upper_sharpe
    assert np.isnan(found.interval_coverage)
    assert scores(few, TERMS).num_rows == 0


def test_a_short_backtest_has_a_wider_interval():
    long, short = (forecast(new(n_in_sample_months=n)).loc["own:0"] for n in (60, 12))
    assert short.upper_sharpe > long.upper_sharpe + 0.05


def test_returns_earned_after_publication_take_no_haircut():
    found = forecast(new(forecast_basis="post_publication", post_publication_sharpe=0.5))
    row = found.loc["own:0"]
    assert (row.method, row.expected_sharpe) == ("observed", 0.5)
    assert row.upper_sharpe == pytest.approx(0.5 + 1.645 * 0.2**0.5, abs=1e-3)


def test_no_strategies_give_empty_tables():
    assert forecasts(published(0), TERMS).num_rows == scores(published(0), TERMS).num_rows == 0


def test_the_panel_regression_equals_dummies_with_clustered_errors():
    rng = np.random.default_rng(4)
    rows = pd.DataFrame(
        [(f"s{i}", t, 30 + 3 * i) for i in range(12) for t in range(i, 100)],
        columns=["strategy_id", "month_index", "end"],
    )
    stage = np.digitize(rows.month_index - rows.end, [0, 12])
    rows["period"] = np.array(["in_sample", "post_sample", "post_publication"])[stage]
    common = rng.normal(size=100)[rows.month_index]
    rows["monthly_return"] = rows.end / 30 - 0.3 * stage + common + rng.normal(size=len(rows))
    fit = smf.ols("monthly_return ~ period + strategy_id", rows).fit(
        cov_type="cluster", cov_kwds={"groups": rows.month_index}
    )
    effects = list(period_effects(rows))
    assert len(effects) == 2
    for effect in effects:
        term = f"period[T.{effect['period']}]"
        assert effect["coefficient"] == pytest.approx(fit.params[term])
        assert effect["standard_error"] == pytest.approx(fit.bse[term])


@pytest.mark.parametrize("has_intercept", [True, False])
def test_regressions_across_strategies_equal_statsmodels_on_complete_rows(has_intercept):
    wide = pd.DataFrame(np.random.default_rng(5).normal(size=(30, 3)), columns=["y", "a", "b"])
    wide.loc[:4, "b"] = np.nan
    values = wide.reset_index(names="strategy_id").melt("strategy_id").dropna()
    specifications = pd.DataFrame(
        {"regression": [1, 2], "terms": ["a b", "absent"], "has_intercept": has_intercept}
    ).assign(exhibit="table", outcome="y")
    found = cross_sections(values.assign(family="f", is_hedged=False), specifications).to_pandas()
    fit = smf.ols(f"y ~ a + b + {int(has_intercept)}", wide).fit()
    np.testing.assert_allclose(found[["coefficient", "p_value"]].T, [fit.params, fit.pvalues])
    np.testing.assert_allclose(found[["r_squared", "n_strategies"]].iloc[0], [fit.rsquared, 25])
