select
    panel,
    basis,
    cost_model,
    delay_days,
    is_headline,
    candidate,
    n_candidates,
    frequency,
    n_returns,
    sharpe,
    probabilistic_sharpe,
    deflated_sharpe,
    overfitting_probability,
    spa_p_value,
    spa_p_value <= 0.01 as has_winner
from {{ ref('leaderboard_results') }}
where output = 'overfitting'
order by panel, basis, cost_model, delay_days
