select
    panel,
    basis,
    cost_model,
    delay_days,
    is_headline,
    family,
    speed,
    direction,
    count(*) / sum(count(*)) over (partition by panel, basis, cost_model, delay_days) as share,
    avg(choice) as choice
from {{ ref('leaderboard_results') }}
where output = 'picks' and family is not null
group by panel, basis, cost_model, delay_days, is_headline, family, speed, direction
