-- A family is a set of anomalies that are grouped, and then traded, together: one sort spec, or
-- one publisher's market. Its label is what its members' ids share.
with members as (
    select
        *,
        left(strategy_id, length(strategy_id) - length(name) - 1) as family
    from {{ ref('builtin_strategies') }}
    where
        anomaly_group is not null
        and (
            source in ('osap', 'jkp')
            or (
                source = 'sort'
                and sort_spec in ('tails30_ew', 'tails30_vw')
                and name in (
                    select catalog.characteristic
                    from {{ ref('characteristic_catalog') }} as catalog
                    where catalog.is_in_frontier_140
                )
            )
        )
)

select
    members.strategy_id as member_id,
    'meta:' || members.family || ':' || members.anomaly_group as strategy_id,
    members.family,
    members.anomaly_group,
    members.sort_spec,
    members.region,
    members.factor_set,
    members.published_on,
    case
        when settings.is_paper_comparable then date '0001-01-01' else members.published_on
    end as joins_on
from members
cross join {{ ref('regimes_settings') }} as settings
