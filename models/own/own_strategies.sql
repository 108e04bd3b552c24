with series as (
    select distinct
        strategy_id,
        'signal' as source,
        signal as name,
        sort_spec
    from {{ ref('signal_returns') }}
    union all
    select distinct
        'own:' || name as strategy_id,
        'own' as source,
        name,
        null as sort_spec
    from {{ ref('backtest_months') }}
    where is_whole
)

select
    series.*,
    market.factor_set,
    metadata.sample_start,
    metadata.sample_end,
    metadata.published_on
from series
cross join {{ ref('market_factor_set') }} as market
left join {{ ref('input_own_metadata') }} as metadata on series.name = metadata.name
