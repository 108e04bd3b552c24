with labelled as (
    select
        strategies.strategy_id,
        strategies.source,
        strategies.name,
        metadata.n_trials as n_declared,
        case
            when strategies.source = 'arbitrage' then 'sort'
            when strategies.source in ('meta', 'regime')
                then split_part(strategies.strategy_id, ':', 2)
        end as built_from,
        -- No family mixes the user's series with others, so own files move no other p-value.
        case
            when strategies.source in ('meta', 'regime')
                then strategies.source || ':' || built_from
            when strategies.source = 'jkp' then concat_ws(':', 'jkp', strategies.region)
            else strategies.source
        end as test_family,
    from {{ ref('strategies') }} as strategies
    left join {{ ref('input_own_metadata') }} as metadata
        on strategies.source in ('own', 'signal') and strategies.name = metadata.name
),

counted as (
    select
        *,
        count(*) over (partition by test_family) as n_in_family,
        -- Each declared trial of a signal had as many sorts to succeed in as this one.
        greatest(n_in_family, n_declared * count(*) over (partition by test_family, name))
            as n_trials,
    from labelled
),

searches as (
    select
        source,
        max(n_trials) as n_trials,
    from counted
    where source in ('own', 'signal')
    group by source
)

select
    counted.strategy_id,
    counted.built_from,
    counted.test_family,
    counted.n_in_family,
    -- A portfolio of the user's series is as much the fruit of the search as they are.
    greatest(counted.n_trials, searches.n_trials) as n_trials,
from counted
left join searches on counted.built_from = searches.source
