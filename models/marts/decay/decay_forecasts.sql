select
    inputs.strategy_id,
    inputs.family,
    inputs.in_sample_sharpe,
    inputs.n_in_sample_months,
    fits.expected_sharpe,
    fits.lower_sharpe,
    fits.upper_sharpe,
    fits.expected_discount_ratio,
    settings.interval_level,
    settings.horizon_months,
    fits.method,
    fits.trained_on,
    fits.n_training_strategies,
    fits.interval_coverage,
    fits.is_extrapolated,
    case
        when inputs.forecast_basis is not null then null
        when inputs.n_in_sample_months < 12
            then inputs.n_in_sample_months || ' of the 12 in-sample months needed'
        else 'constant returns'
    end as null_reason,
from {{ ref('decay_forecast_inputs') }} as inputs
cross join {{ ref('decay_settings') }} as settings
left join {{ ref('decay_forecast_fits') }} as fits on inputs.strategy_id = fits.strategy_id
order by inputs.strategy_id
