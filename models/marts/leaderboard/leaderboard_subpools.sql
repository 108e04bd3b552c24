select
    panel,
    basis,
    cost_model,
    delay_days,
    is_headline,
    subpool,
    n_epochs,
    n_candidates,
    narrow_width,
    wide_width,
    report,
    choice,
    choice_low,
    choice_high,
    pick_best_gain,
    pick_best_gain_low,
    pick_best_gain_high,
    top_4_gain,
    top_4_gain_low,
    top_4_gain_high,
    narrow_turnover
from {{ ref('leaderboard_results') }}
where output = 'subpools'
order by panel, basis, cost_model, delay_days, subpool
