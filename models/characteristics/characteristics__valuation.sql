with months as (
    select
        months.security_id,
        months.month_index,
        months.is_in_universe,
        months.industry_group,
        months.total_return,
        months.company_market_cap,
        years.*,
    from {{ ref('statement_months') }} as months
    left join {{ ref('annual_statements') }} as years on months.annual_id = years.statement_id
),

prepared as (
    {{ anomaly_warehouse.with_ingredients('months', anomaly_warehouse.valuation_ingredients()) }}
)

select
    security_id,  -- noqa: RF03
    month_index,  -- noqa: RF03
    {{ anomaly_warehouse.family_columns('valuation') }}
from prepared
