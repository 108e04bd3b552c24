with samples as (
    select * from {{ ref('decay_samples') }}
    where first_month_end is not null
),

looks as (
    select
        strategy_id,
        json_object(
            'step', case when is_dated then 'decay' else 'forecast' end,
            'is_hedged', is_hedged,
            'sample_start', sample_start,
            'sample_end', sample_end,
            'published_on', published_on
        ) as settings,
        first_month_end,
        last_month_end,
    from samples
    union all
    select
        samples.strategy_id,
        json_object('step', 'quantile scan and drops', 'draws', settings.drop_draws) as settings,
        samples.first_month_end,
        least(samples.last_month_end, samples.sample_end) as last_month_end,
    from samples
    semi join {{ anomaly_warehouse.decay_with_own('sorts') }} as sorts
        on samples.strategy_id = sorts.strategy_id
    cross join {{ ref('decay_settings') }} as settings
    where not samples.is_hedged
    union all
    select
        samples.strategy_id,
        json_object('step', 'pool', 'pool', pools.pool) as settings,
        samples.first_month_end,
        samples.last_month_end,
    from samples
    inner join {{ anomaly_warehouse.decay_with_own('pool_measures') }} as pools
        on samples.strategy_id = pools.strategy_id and samples.is_hedged = pools.is_hedged
    where not samples.is_hedged and pools.period = 'full' and pools.pool != 'universe'
)

select
    'decay' as study,
    strategy_id as subject,
    cast(settings as varchar) as settings,
    cast(date_trunc('month', first_month_end) as date) as first_date,
    last_month_end as last_date,
from looks
