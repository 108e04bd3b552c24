with counts as (
    select
        'day of an unfinished last month, kept out of monthly tables' as reason,
        'left_out' as action,
        count(*) as n_rows
    from {{ ref('security_days') }}
    where
        month_index > (
            select coalesce(max(months.month_index), 0) from {{ ref('market_months') }} as months
        )
    union all
    select
        'exit before the first price, after an earlier exit, or without prices' as reason,
        'left_out' as action,
        count(*) - (select count(*) from {{ ref('listing_ends') }}) as n_rows
    from {{ ref('input_exits') }}
    union all
    select
        'filing dated before its period ends, treated as undated' as reason,
        'flagged' as action,
        count(*) as n_rows
    from {{ ref('input_fundamentals') }}
    where filed_on < period_end
)

select
    'panel' as source,
    reason,
    action,
    n_rows
from counts
where n_rows > 0
