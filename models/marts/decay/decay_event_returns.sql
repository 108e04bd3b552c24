{% set reach = 96 %}

with months as (
    select
        months.strategy_id,
        months.is_hedged,
        months.monthly_return,
        datediff('month', decay.published_on, months.month_end) as months_since_publication,
    from {{ ref('decay_months') }} as months
    inner join {{ ref('strategy_decay') }} as decay
        on months.strategy_id = decay.strategy_id and months.is_hedged = decay.is_hedged
    where
        decay.is_replicated
        and decay.discount_ratio is not null
        and months_since_publication between -{{ reach + 36 }} and {{ reach }}
),

-- Scaled to 10% a year by the volatility of the 36 months before.
managed as (
    select
        strategy_id,
        is_hedged,
        months_since_publication,
        monthly_return * 0.1 / sqrt(12) / stddev_samp(monthly_return) over past as managed_return,
    from months
    window
        past as (
            partition by strategy_id, is_hedged order by months_since_publication
            range between 36 preceding and 1 preceding
        )
    qualify
        months_since_publication > -{{ reach }}
        and count(*) over past >= 24
        and stddev_samp(monthly_return) over past > 1e-9
),

trends as (
    select
        strategy_id,
        is_hedged,
        avg(managed_return) as trend,
    from managed
    where months_since_publication <= 0
    group by all
    having count(*) >= 24
),

averaged as (
    select
        members.family,
        members.is_hedged,
        cast(managed.months_since_publication as integer) as months_since_publication,
        cast(count(*) as integer) as n_strategies,
        avg(managed.managed_return) as mean_return,
        avg(managed.managed_return - trends.trend) as detrended_return,
    from managed
    inner join trends
        on managed.strategy_id = trends.strategy_id and managed.is_hedged = trends.is_hedged
    inner join {{ ref('decay_members') }} as members
        on managed.strategy_id = members.strategy_id and managed.is_hedged = members.is_hedged
    group by all
)

select
    *,
    sum(mean_return) over so_far as cumulative_return,
    sum(detrended_return) over so_far as cumulative_detrended_return,
from averaged
window so_far as (partition by family, is_hedged order by months_since_publication)
order by family, is_hedged, months_since_publication
