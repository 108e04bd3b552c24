select
    'universe' as pool,
    month_end,
    cast(count(*) as integer) as n_stocks,
from {{ ref('security_months') }}
where is_in_universe
group by month_end
union all
select
    pools.label as pool,
    {{ anomaly_warehouse.month_end_of('members.month_index') }} as month_end,
    cast(count(*) as integer) as n_stocks,
from {{ ref('pool_members') }} as members
inner join {{ ref('decay_stock_pools') }} as pools on members.pool = pools.pool
group by pools.label, members.month_index
order by pool, month_end
