with years as (
    select * from {{ ref('statement_items') }}
    where frequency = 'annual'
)

select * exclude (projected_growth, discounted_payouts)
from ({{ anomaly_warehouse.with_ingredients('years', anomaly_warehouse.annual_ingredients()) }})
