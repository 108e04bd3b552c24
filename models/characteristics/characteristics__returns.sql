with half_years as (
    select
        security_id,
        month_index,
        total_return,
        case when is_in_universe then market_cap end as weight,
        {{ anomaly_warehouse.industry_group() }} as industry_group,
        {{ anomaly_warehouse.compound_return(5, 0) }} as half_year_return
    from {{ ref('security_months') }}
),

months as (
    select
        security_id,
        month_index,
        total_return,
        {{ anomaly_warehouse.expand_formula('industry_weighted_mean(half_year_return, weight)') }}
            as industry_half_year_return
    from half_years
)

select
    security_id,
    month_index,
    {{ anomaly_warehouse.family_columns('returns') }}
from months
