select
    members.strategy_id,
    'meta' as source,
    members.anomaly_group
    || case when settings.is_paper_comparable then ' (members held before publication)' else '' end
        as name,
    members.anomaly_group,
    members.family,
    min(members.sort_spec) as sort_spec,
    min(members.region) as region,
    min(members.factor_set) as factor_set
from {{ ref('meta_memberships') }} as members
cross join {{ ref('regimes_settings') }} as settings
where members.strategy_id in (select held.strategy_id from {{ ref('meta_returns') }} as held)
group by all
