{{ config(materialized='view') }}

-- The series whose means Tables 2, 4 and 5 test: groups, their members and the portfolios.
select
    strategy_id,
    month_end,
    gross_return
from {{ ref('strategy_returns') }}
where
    gross_return is not null
    and strategy_id in (
        select members.member_id from {{ ref('meta_memberships') }} as members
        union all
        select metas.strategy_id from {{ ref('meta_strategies') }} as metas
        union all
        select portfolios.strategy_id from {{ ref('regime_strategies') }} as portfolios
    )
