{{ config(materialized='view') }}

with backtests as (
    select
        name,
        min(file_stem) as file_stem,
        bool_and(frequency = 'daily') as is_daily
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

days as (
    select * from {{ ref('input_own_returns') }}
    where value is not null
),

sorts as (
    select * from {{ ref('signal_returns') }}
    where gross_return is not null
)

select
    pools.panel,
    pools.name,
    days.date,
    true as is_daily,
    days.value
from pools
inner join days on pools.name = days.name
where pools.is_pool_daily
union all
-- Beside monthly backtests, daily ones are compounded over their whole months.
select
    pools.panel,
    pools.name,
    months.month_end as date,
    false as is_daily,
    months.value
from pools
inner join {{ ref('backtest_months') }} as months on pools.name = months.name
where months.is_whole and not pools.is_pool_daily
union all
-- Two or more own signals are a search too, over every sort of each.
select
    'signal:sorts' as panel,
    strategy_id as name,
    month_end as date,
    false as is_daily,
    gross_return as value
from sorts
where (select count(distinct every_sort.signal) from sorts as every_sort) > 1
