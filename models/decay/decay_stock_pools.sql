with months as (
    select
        pool,
        count(*) as n_stocks,
    from {{ ref('pool_members') }}
    group by pool, month_index
),

universe as (
    select count(*) as n_stock_months from {{ ref('security_months') }}
    where is_in_universe
),

pools as (
    select
        pool,
        sum(n_stocks) as n_stock_months,
        max(n_stocks) as most_stocks,
        pool in ('liquid_1000', 'liquid_500') as is_liquid,
    from months
    group by pool
),

judged as (
    select
        pools.*,
        settings.max_pools,
        case
            when pools.n_stock_months = universe.n_stock_months then 'it is the whole universe'
            when pools.most_stocks < 10 * settings.min_leg_stocks
                then 'it never has ' || 10 * settings.min_leg_stocks || ' stocks'
        end as fault,
    from pools
    cross join universe
    cross join {{ ref('decay_settings') }} as settings
)

select
    pool,
    -- The marts call all stocks together the pool `universe`.
    case when pool = 'universe' then 'pool:universe' else pool end as label,
    coalesce(fault, case
        when row_number() over by_priority > max_pools then 'it is beyond decay_max_pools'
    end) as why_left_out,
from judged
window by_priority as (order by fault is null desc, is_liquid desc, n_stock_months desc, pool asc)
