{{ config(materialized='view') }}

-- A stock is in the index from when it is added, or first seen in a snapshot, until it is removed.
with events as (
    select
        securities.security_id,
        actions.date,
        bool_or(actions.action = 'added') or bool_and(actions.action != 'removed') as is_member
    from {{ ref('sharadar_actions') }} as actions
    inner join {{ ref('sharadar_securities') }} as securities on actions.ticker = securities.ticker
    where
        actions.is_index_event and actions.action in ('added', 'removed', 'current', 'historical')
    group by securities.security_id, actions.date
)

select
    'sp500' as pool,
    security_id,
    date as valid_from,
    lead(date) over (partition by security_id order by date) - 1 as valid_to
from events
qualify is_member
