{{ config(materialized='view') }}

-- Each dated strategy in its family, and the paper's 72 once more as a family of their own.
select * from {{ ref('strategy_decay') }}
union all
select decay.* replace ('decay_72' as family)
from {{ ref('strategy_decay') }} as decay
inner join {{ ref('decay_settings') }} as settings on decay.family = 'sort:' || settings.sort_spec
inner join {{ ref('characteristic_catalog') }} as catalog on decay.name = catalog.characteristic
where catalog.is_in_decay_72
