select
    strategy_id,
    factor_model,
    n_portfolios,
    n_months,
    grs_statistic,
    p_value,
    mean_absolute_alpha,
from {{ ref('scorecard_grs_fits') }}
order by strategy_id, factor_model
