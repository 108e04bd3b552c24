select
    month_end,
    coalesce(country, 'all') as country,
    cast(count(distinct company_id) as integer) as n_firms,
    cast(count(*) as integer) as n_securities,
    sum(market_cap) as opening_market_cap
from {{ ref('regime_sample') }}
group by month_end, rollup(country)
order by month_end, country
