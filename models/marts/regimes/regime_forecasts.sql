select
    fits.strategy_id,
    fits.month_end,
    series.family,
    cast(series.run_months as integer) as n_months,
    fits.next_regime_1_probability as regime_1_probability,
    fits.expected_return,
    fits.historical_mean,
    {{ anomaly_warehouse.likely_regime_columns('fits') }},
    fits.log_likelihood
from {{ ref('regime_window_fits') }} as fits
inner join {{ ref('regime_series') }} as series
    on fits.strategy_id = series.strategy_id and fits.month_end = series.month_end
where fits.status = 'ok'
order by fits.strategy_id, fits.month_end
