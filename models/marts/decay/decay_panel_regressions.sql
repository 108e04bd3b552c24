select
    family,
    is_hedged,
    "sample",  -- noqa: RF06
    period,
    n_strategies,
    n_months,
    n_observations,
    in_sample_mean,
    coefficient,
    standard_error,
    t_stat,
    case when in_sample_mean > 0 then -coefficient / in_sample_mean end as decline,
from {{ ref('decay_panel_fits') }}
order by all
