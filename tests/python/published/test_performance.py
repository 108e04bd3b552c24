import duckdb
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from anomaly_warehouse.performance import samples
from anomaly_warehouse.performance.alphas import FACTORS, MODELS, alphas
from anomaly_warehouse.performance.statistics import max_drawdown, performance

MONTHS = pd.date_range("2000-01-31", periods=120, freq="ME")


def batches(series):
    """From {strategy_id: (factor_set, months since January 2000, returns)}."""
    rows = pd.DataFrame(
        {
            "strategy_id": name,
            "basis": "gross",
            "period": "full",
            "factor_set": factor_set,
            "first_month_end": MONTHS[min(months)],
            "n_months": len(months),
            "month_indexes": [24_000 + int(month) for month in months],
            "returns": list(returns),
        }
        for name, (factor_set, months, returns) in series.items()
    )
    return samples.batches(duckdb.connect().from_df(rows))


def test_performance_by_hand():
    series = {"a": (None, [3, 0, 1], [0.3, 0.1, -0.1]), "flat": ("french", [0, 1], [0.1, 0.1])}
    rows = {row["strategy_id"]: row for row in performance(batches(series)).to_pylist()}
    assert rows["a"]["annual_return"] == pytest.approx(1.2)
    assert rows["a"]["sharpe"] == pytest.approx(0.1 / 0.2 * 12**0.5)
    assert rows["a"]["t_stat"] == pytest.approx(0.1 / 0.2 * 3**0.5)
    assert rows["a"]["max_drawdown"] == pytest.approx(0.1)
    assert rows["flat"]["sharpe"] is rows["flat"]["t_stat"] is None


@pytest.mark.parametrize(
    ("returns", "expected"),
    [([-0.2, 0.1], 0.2), ([1, -0.5, np.nan, -0.5, 9], 0.75), ([0.1, -1.5, -2], 1), ([0.1], 0)],
)
def test_drawdown_counts_from_the_start_and_stops_at_ruin(returns, expected):
    assert max_drawdown(np.array(returns)) == pytest.approx(expected)


def test_alphas_agree_with_statsmodels_on_each_series_own_factors(monkeypatch):
    monkeypatch.setattr(samples, "SERIES_PER_BATCH", 2)
    random = np.random.default_rng(0)
    factors = pd.concat(
        pd.DataFrame(random.normal(0, 0.03, (110, 6)), columns=FACTORS).assign(
            factor_set=factor_set, factor_model=model, month_end=MONTHS[:110], rf=0.01
        )
        for factor_set in ("french", "universe")
        for model in MODELS
    )
    spans = [
        ("french", 0),
        ("french", 30),
        ("french", 86),
        ("universe", 5),
        ("french", 87),
        (None, 0),
    ]
    series = {
        str(i): (factor_set, range(start, 120), random.normal(0.01, 0.03, 120 - start))
        for i, (factor_set, start) in enumerate(spans)
    }
    rows = alphas(batches(series), factors).to_pandas()
    assert rows["strategy_id"].value_counts().to_dict() == dict.fromkeys("0123", 4)
    for row in rows.itertuples():
        factor_set, months, returns = series[row.strategy_id]
        names = list(MODELS[row.factor_model])
        own = factors[
            (factors.factor_set == factor_set) & (factors.factor_model == row.factor_model)
        ]
        x = own[names].iloc[months.start :]
        expected = sm.OLS(returns[: len(x)], sm.add_constant(x)).fit(
            cov_type="HAC", cov_kwds={"maxlags": int(4 * (len(x) / 100) ** (2 / 9))}
        )
        terms = ["alpha", *names]
        assert [getattr(row, term) for term in terms] == pytest.approx(list(expected.params))
        assert [getattr(row, f"{x}_t_stat") for x in terms] == pytest.approx(list(expected.tvalues))
        assert row.r_squared == pytest.approx(expected.rsquared)
        assert np.isnan(row.umd) == (row.factor_model != "ff5_umd")


def test_the_mean_osap_predictor_earns_what_pandas_finds(real):
    folder = real.data / "osap"
    returns = pd.read_csv(folder / "PredictorLSretWide.csv", index_col="date", parse_dates=True)
    papers = pd.read_csv(folder / "SignalDoc.csv", index_col="Acronym").loc[returns.columns]
    year = returns.index.year.to_numpy()[:, None]
    start, end, published = papers[["SampleStartYear", "SampleEndYear", "Year"]].to_numpy().T
    found = real.sql("from marts.strategy_performance where strategy_id like 'osap:%'")
    for period, is_inside in {
        "in_sample": (start <= year) & (year <= end),
        "post_sample": (end < year) & (year <= published),
        "post_publication": published < year,
    }.items():
        expected = returns.where(is_inside).mean().dropna().add_prefix("osap:") * 12 / 100
        ours = found[found["period"] == period].set_index("strategy_id")["annual_return"]
        assert ours.to_dict() == pytest.approx(expected.to_dict())


def test_an_alpha_in_the_mart_agrees_with_statsmodels_on_the_raw_files(real):
    returns = pd.read_parquet(real.data / "jkp" / "US_factors_SAS.parquet").query("name == 'be_me'")
    returns.index = pd.to_datetime(returns["date"]).dt.strftime("%Y%m").astype(int)
    path = real.data / "french" / "F-F_Research_Data_5_Factors_2x3.csv"
    factors = pd.read_csv(path, skiprows=4, nrows=738, index_col=0).drop(columns="RF") / 100
    # Every model's market is that of the three-factor file.
    path = real.data / "french" / "F-F_Research_Data_Factors_CSV.zip"
    factors["Mkt-RF"] = pd.read_csv(path, skiprows=4, nrows=1182, index_col=0)["Mkt-RF"] / 100
    expected = sm.OLS(returns["ret"].loc[factors.index], sm.add_constant(factors)).fit(
        cov_type="HAC", cov_kwds={"maxlags": 6}
    )
    found = real.sql(
        """select alpha, alpha_t_stat, hml_loading from marts.strategy_alphas
        where strategy_id = 'jkp:be_me' and period = 'full' and factor_model = 'ff5'"""
    )
    assert found.iloc[0].tolist() == pytest.approx(
        [expected.params["const"], expected.tvalues["const"], expected.params["HML"]]
    )
