{{ config(materialized='view') }}

-- What the ledger takes its checksums from, to notice that a subject's history has changed.
select
    strategy_id as subject,
    month_end as date,
    gross_return as value
from {{ ref('strategy_returns') }}
where strategy_id in (select looks.subject from {{ ref('examinations') }} as looks)
union all
select
    panel as subject,
    epoch_end as date,
    sum(gross_choice) as value
from {{ ref('leaderboard_picks') }}
group by panel, epoch_end
