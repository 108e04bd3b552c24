"""Forecasts made with the returns up to 2014, against the ten years that followed."""

import numpy as np
import pytest

from anomaly_warehouse.decay.forecast import Terms, forecasts
from anomaly_warehouse.inference import sharpe_ratio
from support.scorecard import judge


def forecast_and_outcome(real, family):
    inputs = real.sql(
        "from decay_forecast_inputs inner join marts.strategies using (strategy_id)"
        " where family = ? and year(sample_end) < 2015 and forecast_basis = 'in_sample'"
        " order by strategy_id",
        [family],
    )
    months = real.sql("from marts.strategy_returns where starts_with(strategy_id, ?)", [family])
    returns = months.pivot(index="strategy_id", columns="month_end", values="gross_return")
    returns = returns.loc[inputs.strategy_id]
    dates, years = returns.columns.to_numpy(), returns.columns.year
    past, future = (
        returns.to_numpy()[:, years < 2015],
        returns.to_numpy()[:, years >= 2015][:, :120],
    )

    later = np.where(dates[years < 2015] > inputs.published_on.to_numpy()[:, None], past, np.nan)
    n_later = np.isfinite(later).sum(axis=1)
    inputs = inputs.assign(
        post_publication_sharpe=sharpe_ratio(later),
        n_post_publication_months=n_later,
        is_training=inputs.is_comparable & (n_later >= 24),
    )
    fits = forecasts(inputs, Terms(0.9, 120, 60)).to_pandas().set_index("strategy_id")
    fits = fits.loc[inputs.strategy_id].reset_index()
    card = judge(
        past,
        forecast_sharpe=fits.expected_sharpe,
        forecast_width=fits.upper_sharpe - fits.lower_sharpe,
        n_in_sample_months=inputs.n_in_sample_months,
        out_of_sample_sharpe=inputs.post_publication_sharpe.where(n_later >= 12),
        n_out_of_sample_months=n_later,
    ).assign(backtest=sharpe_ratio(past), outcome=sharpe_ratio(future))
    return card[(np.isfinite(future).sum(axis=1) >= 96) & card.expected_sharpe.notna()]


@pytest.mark.parametrize("family", ["osap", "jkp"])
def test_expectations_beat_the_backtest_and_zero_and_their_intervals_cover(real, family):
    card = forecast_and_outcome(real, family)
    errors = card[["backtest", "expected_sharpe"]].sub(card.outcome, axis=0)
    rmse = (errors**2).mean() ** 0.5
    is_inside = card.outcome.between(card.expected_sharpe_lower, card.expected_sharpe_upper)
    assert rmse.expected_sharpe < min(rmse.backtest, (card.outcome**2).mean() ** 0.5)
    assert is_inside.mean() > 0.85
