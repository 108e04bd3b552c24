with periods as (
    select
        *,
        lag(statement_id) over (partition by history_id order by period_end) as prior_statement_id,
    from {{ ref('statement_periods') }}
    qualify is_newest
),

years as (
    select * from periods
    where frequency = 'annual'
),

quarters as (
    select * from periods
    where frequency = 'quarterly'
)

select
    months.security_id,
    months.month_end,
    months.month_index,
    months.statement_company_id,
    months.total_return,
    months.market_cap,
    months.company_market_cap,
    months.traded_price,
    months.is_in_universe,
    {{ anomaly_warehouse.industry_group(2) }} as industry_group,
    {{ anomaly_warehouse.industry_group(3) }} as narrow_industry_group,
    case when months.month_index <= years.usable_through then years.statement_id end as annual_id,
    case
        when months.month_index <= quarters.usable_through then quarters.statement_id
    end as quarterly_id,
    case
        when months.month_index < years.fiscal_month_index + 3 then years.prior_statement_id
        else annual_id
    end as settled_annual_id,
from {{ ref('security_months') }} as months
asof left join years
    on months.statement_company_id = years.company_id and months.month_end >= years.available_on
asof left join quarters
    on
        months.statement_company_id = quarters.company_id
        and months.month_end >= quarters.available_on
