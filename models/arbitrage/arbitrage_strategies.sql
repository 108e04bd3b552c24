select distinct
    paths.strategy_id,
    'arbitrage' as source,
    split_part(paths.strategy_id, ':', 2)
    || case when settings.is_paper_comparable then ' (screened on next month''s return)' else '' end
        as name,
    market.factor_set
from {{ ref('arbitrage_paths') }} as paths
cross join {{ ref('arbitrage_settings') }} as settings
cross join {{ ref('market_factor_set') }} as market
