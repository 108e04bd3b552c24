select
    panel,
    delay_days,
    candidate,
    family,
    direction,
    n_days,
    quoted_share,
    close_return,
    midpoint_return,
    turnover,
    cost
from {{ ref('leaderboard_results') }}
where output = 'midpoints'
order by panel, delay_days, candidate
