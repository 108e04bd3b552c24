select
    tests.family,
    tests.method,
    tests.is_chosen,
    tests.n_strategies,
    tests.rmse,
    tests.mean_absolute_error,
    tests.mean_error,
    settings.interval_level,
    tests.interval_coverage,
    tests.later_half_rmse,
    tests.later_half_coverage,
from {{ ref('decay_forecast_tests') }} as tests
cross join {{ ref('decay_settings') }} as settings
order by all
