select
    rules.strategy_id,
    'regime' as source,
    rules.family || ':' || rules.rule
    || case when settings.is_paper_comparable then ' (members held before publication)' else '' end
        as name,
    rules.region,
    rules.factor_set
from {{ ref('regime_rules') }} as rules
cross join {{ ref('regimes_settings') }} as settings
where rules.strategy_id in (select held.strategy_id from {{ ref('regime_returns') }} as held)
