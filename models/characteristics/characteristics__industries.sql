-- A company with several share classes counts once.
with companies as (
    select distinct
        months.narrow_industry_group,
        months.month_index,
        months.statement_company_id,
        case when years.sales > 0 then years.sales end as sales,
    from {{ ref('universe_months') }} as months
    left join {{ ref('annual_statements') }} as years on months.annual_id = years.statement_id
    where months.narrow_industry_group is not null
),

industries as (
    select
        narrow_industry_group,
        month_index,
        sum(sales * sales) / (sum(sales) * sum(sales)) as herfindahl,
    from companies
    group by narrow_industry_group, month_index
)

select
    narrow_industry_group,
    month_index,
    {{ anomaly_warehouse.family_columns('industries') }}
from industries
window three_years as (partition by narrow_industry_group order by month_index range 35 preceding)
