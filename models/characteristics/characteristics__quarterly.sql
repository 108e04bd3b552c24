with quarters as (
    select * from {{ ref('statement_items') }}
    where frequency = 'quarterly'
),

histories as (
    {{ anomaly_warehouse.with_ingredients('quarters', anomaly_warehouse.quarterly_ingredients()) }}
)

select
    statement_id as quarterly_id,
    {{ anomaly_warehouse.family_columns('quarterly') }}
from histories
