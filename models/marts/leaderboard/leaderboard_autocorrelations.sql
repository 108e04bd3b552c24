with portfolios as (
    select
        panel,
        size_quintile,
        asset,
        date,
        value
    from {{ ref('leaderboard_library_panels') }}
    where size_quintile is not null
    union all
    select
        panel,
        size_quintile,
        'members' as asset,
        date,
        avg(value) as value
    from {{ ref('leaderboard_stock_panel') }}
    where size_quintile is not null
    group by panel, size_quintile, date
),

paired as (
    select
        *,
        cast(year(date) // 10 * 10 as integer) as decade,
        case when date - lag(date) over days <= 31 then lag(value) over days end as previous_value
    from portfolios
    window days as (partition by panel, size_quintile, asset order by date)
),

measured as (
    select
        panel,
        decade,
        size_quintile,
        count(previous_value) as n_days,
        corr(value, previous_value) as autocorrelation
    from paired
    group by panel, decade, size_quintile, asset
)

select
    panel,
    decade,
    size_quintile,
    cast(max(n_days) as integer) as n_days,
    avg(autocorrelation) as autocorrelation
from measured
where n_days >= 60 and isfinite(autocorrelation)
group by panel, decade, size_quintile
