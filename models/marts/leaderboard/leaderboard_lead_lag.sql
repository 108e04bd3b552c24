select
    panel,
    decade,
    delay_days,
    n_days,
    profit,
    own_term,
    cross_term,
    dispersion_term,
    annual_return,
    own_autocorrelation,
    cross_autocorrelation
from {{ ref('leaderboard_results') }}
where output = 'lead_lag'
order by panel, decade, delay_days
