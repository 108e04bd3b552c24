select
    panel,
    basis,
    cost_model,
    delay_days,
    is_headline,
    top_k,
    width,
    n_epochs,
    report,
    report_low,
    report_high,
    choice,
    choice_low,
    choice_high,
    overstatement,
    overstatement_low,
    overstatement_high,
    gross_choice,
    case when basis = 'net' then gross_choice - choice end as cost,
    turnover
from {{ ref('leaderboard_results') }}
where output = 'width_curves'
order by panel, basis, cost_model, delay_days, top_k, width
