select
    panel,
    basis,
    cost_model,
    delay_days,
    is_headline,
    rank,
    n_epochs,
    in_sample_sharpe,
    report,
    choice,
    gross_choice,
    case when basis = 'net' then gross_choice - choice end as cost,
    turnover,
    smoothed_report,
    smoothed_report_low,
    smoothed_report_high,
    smoothed_choice,
    smoothed_choice_low,
    smoothed_choice_high
from {{ ref('leaderboard_results') }}
where output = 'ranks'
order by panel, basis, cost_model, delay_days, rank
