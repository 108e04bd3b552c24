-- Every series that is fitted. Those with a family are walked forward and traded within it.
select
    strategy_id,
    source,
    case when source in ('own', 'signal') then source end as family,
    region,
    factor_set,
    published_on
from {{ ref('base_strategies') }}
union all by name
select
    strategy_id,
    source,
    family,
    region,
    factor_set
from {{ ref('meta_strategies') }}
