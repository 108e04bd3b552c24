{{ config(materialized='view') }}

select
    members.family,
    members.is_hedged,
    members.is_replicated,
    members.strategy_id,
    months.month_index,
    months.period,
    months.monthly_return,
from {{ ref('decay_members') }} as members
inner join {{ ref('decay_months') }} as months
    on members.strategy_id = months.strategy_id and members.is_hedged = months.is_hedged
cross join {{ ref('decay_settings') }} as settings
where
    months.period != 'pre_sample'
    and members.n_in_sample_months >= settings.min_in_sample_months
    and members.n_post_publication_months >= settings.min_later_months
