select
    panel,
    basis,
    cost_model,
    delay_days,
    ranking,
    n_epochs,
    choice,
    choice_low,
    choice_high
from {{ ref('leaderboard_results') }}
where output = 'delays'
order by panel, basis, cost_model, delay_days, ranking
