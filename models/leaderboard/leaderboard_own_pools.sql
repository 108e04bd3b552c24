{{ config(materialized='view', tags='own_inputs') }}

with backtests as (
    select
        name,
        min(file_stem) as file_stem,
        bool_and(frequency = 'daily') as is_daily,
        max(date) as last_date
    from {{ ref('input_own_returns') }}
    where value is not null
    group by name
),

-- Each file is a pool, and several files are one together as well.
pooled as (
    select
        *,
        file_stem as panel
    from backtests
    union all
    select
        *,
        'all_backtests' as panel
    from backtests
    qualify min(file_stem) over () != max(file_stem) over ()
),

pools as (
    select
        *,
        bool_and(is_daily) over (partition by panel) as is_pool_daily
    from pooled
    qualify count(*) over (partition by panel) > 1
),

members as (
    select
        pools.*,
        returns.date,
        returns.value
    from pools
    inner join {{ ref('input_own_returns') }} as returns on pools.name = returns.name
    where returns.value is not null
)

select
    panel,
    name,
    date,
    is_daily,
    value
from members
where is_daily = is_pool_daily
union all
-- Beside monthly backtests, daily ones are compounded over their complete months.
select
    panel,
    name,
    last_day(date) as date,
    false as is_daily,
    product(1 + value) - 1 as value
from members
where
    is_daily != is_pool_daily
    and {{ anomaly_warehouse.month_index('date') }}
    <= {{ anomaly_warehouse.last_complete_month('last_date') }}
group by panel, name, last_day(date)
