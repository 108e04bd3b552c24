select
    coalesce(country, 'all') as country,
    cast(count(distinct company_id) as integer) as n_firms,
    cast(count(*) as integer) as n_observations,
    min(month_end) as first_month_end,
    max(month_end) as last_month_end
from {{ ref('regime_sample') }}
group by rollup(country)
having count(*) > 0
order by country
