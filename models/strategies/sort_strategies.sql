with sorts as (
    select distinct
        strategy_id,
        characteristic,
        sort_spec
    from {{ ref('sort_returns') }}
)

select
    sorts.strategy_id,
    'sort' as source,
    sorts.characteristic as name,
    sorts.sort_spec,
    catalog.anomaly_group,
    market.factor_set,
    catalog.sample_start,
    catalog.sample_end,
    catalog.published_on
from sorts
inner join {{ ref('characteristic_catalog') }} as catalog
    on sorts.characteristic = catalog.characteristic
cross join {{ ref('market_factor_set') }} as market
