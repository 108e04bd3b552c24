select
    panel,
    basis,
    cost_model,
    delay_days,
    epoch_start,
    epoch_end,
    rank,
    candidate,
    in_sample_sharpe,
    report,
    choice,
    gross_choice,
    case when basis = 'net' then gross_choice - choice end as cost,
    turnover
from {{ ref('leaderboard_results') }}
where output = 'picks'
order by panel, basis, cost_model, delay_days, epoch_start, rank
