select
    panel,
    basis,
    cost_model,
    delay_days,
    is_headline,
    rule,
    n_epochs,
    choice,
    choice_low,
    choice_high,
    gross_choice,
    case when basis = 'net' then gross_choice - choice end as cost,
    turnover,
    sharpe,
    mean_strategies_held,
    cash_share,
    case
        when rule = 'equal_weights' and turnover = 0
            then 'Each signal is held in both directions, which nets to nothing.'
        when cash_share = 1 then 'No strategy ever had a positive expected return.'
    end as note
from {{ ref('leaderboard_results') }}
where output = 'rules'
order by panel, basis, cost_model, delay_days, rule
