{{ config(materialized='view') }}

select
    exits.security_id as asset,
    exits.evidence_on,
    exits.payoff,
    max(months.price_date) as last_price_date
from {{ ref('security_exits') }} as exits
inner join {{ ref('security_months') }} as months
    on exits.security_id = months.security_id and exits.month_end >= months.month_end
group by exits.security_id, exits.evidence_on, exits.payoff
