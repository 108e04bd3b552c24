with first_months as (
    select
        security_id,
        min(month_index) as month_index
    from {{ ref('priced_months') }}
    group by security_id
)

select
    exits.*,
    {{ anomaly_warehouse.month_index('exits.evidence_on') }} as evidence_month
from {{ ref('input_exits') }} as exits
inner join first_months on exits.security_id = first_months.security_id
-- Evidence from before the first price is about an earlier user of the symbol.
where {{ anomaly_warehouse.month_index('exits.evidence_on') }} >= first_months.month_index
qualify row_number() over (partition by exits.security_id order by exits.evidence_on) = 1
