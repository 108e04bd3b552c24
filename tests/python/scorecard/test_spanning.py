import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from statsmodels.multivariate.manova import MANOVA

from anomaly_warehouse.correlation import pairwise_correlations
from anomaly_warehouse.scorecard.grs import grs
from anomaly_warehouse.scorecard.neighbours import neighbours
from support.scorecard import samples_of


def nearest(series):
    """`series` maps source:name[:version] to returns."""
    ids = list(series)
    strategies = pd.DataFrame([key.split(":")[:2] for key in ids], columns=["source", "name"])
    batches = [samples_of(series[key][None], [key]) for key in ids]
    found = neighbours(batches, strategies.assign(strategy_id=ids)).to_pandas()
    return found.set_index(["strategy_id", "rank"]).sort_index()


@pytest.fixture
def draws():
    return np.random.default_rng(0).normal(0.005, 0.03, (6, 200))


def test_correlations_equal_pandas_over_shared_months(draws):
    draws[0, :50] = draws[1, :50] = draws[2, 120:] = draws[4, ::3] = np.nan
    draws[5, :120] = 0.01
    found, n_months = pairwise_correlations(draws[:3], draws[3:])
    np.testing.assert_allclose(found, pd.DataFrame(draws.T).corr().iloc[:3, 3:])
    assert n_months[0].tolist() == [150, 100, 150]


def test_neighbours_are_distinct_known_anomalies_and_the_alpha_equals_statsmodels(draws):
    a, b, c, d, e, f = draws
    c[:20] = np.nan
    own = 0.004 - 0.9 * a + 0.6 * b + 0.4 * np.nan_to_num(c) + 0.3 * e
    known = {"sort:a:1": a, "sort:a:2": a + 0.5 * f, "osap:b": b, "jkp:c": c, "jkp:d": d}
    found = nearest(known | {"own:x": own, "own:twin": own})
    assert found.loc["own:x"].neighbour_id.tolist() == ["sort:a:1", "osap:b", "jkp:c"]
    assert not found.loc["sort:a:1"].neighbour_id.str.match("sort:a|own").any()
    for rank, lags in ((1, 4), (3, 4)):
        fit = sm.OLS(own, sm.add_constant(draws[:rank].T), missing="drop").fit(
            cov_type="HAC", cov_kwds={"maxlags": lags}
        )
        row = found.loc["own:x", rank]
        assert row.spanning_alpha == pytest.approx(fit.params[0])
        assert row.spanning_alpha_t_stat == pytest.approx(fit.tvalues[0])
        assert row.n_spanning_months == fit.nobs


def test_a_short_overlap_makes_no_neighbour(draws):
    brief = np.where(np.arange(200) < 60, draws[0], np.nan)
    briefer = np.where(np.arange(200) < 35, draws[0], np.nan)
    found = nearest({"own:x": draws[0], "own:y": briefer, "osap:a": brief, "osap:b": draws[1]})
    assert found.loc["own:x"].neighbour_id.tolist() == ["osap:b"]
    assert "own:y" not in found.index


def test_without_known_anomalies_there_are_no_neighbours(draws):
    assert nearest({"own:x": draws[0], "own:y": draws[1]}).empty


def test_grs_is_the_multivariate_test_of_the_intercepts(draws):
    factors, returns = draws[:2].T, draws[2:].T + draws[0, :, None]
    design = sm.add_constant(factors)
    test = MANOVA(returns, design).mv_test([("alpha", np.eye(3)[:1])]).results["alpha"]["stat"]
    found = grs(returns, factors)
    assert found["grs_statistic"] == pytest.approx(test.loc["Wilks' lambda", "F Value"])
    assert found["p_value"] == pytest.approx(test.loc["Wilks' lambda", "Pr > F"])
    alphas = np.linalg.lstsq(design, returns)[0][0]
    assert found["mean_absolute_alpha"] == pytest.approx(np.abs(alphas).mean())


def test_grs_needs_enough_months_and_portfolios_that_the_factors_do_not_span(draws):
    assert grs(draws[2:, :29].T, draws[:2, :29].T) is None
    assert grs(draws[1:].T, draws[:2].T) is None
