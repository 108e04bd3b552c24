-- fiscal_return runs to three months after the year's end. statement_months hands out a year's
-- settled_annual_id only once those months have passed.
{% set log_return = 'complete_sum(ln(1 + total_return), 15)' %}

with returns as (
    select
        security_id,
        month_index,
        -- A price that ends where it began must not count as a loss through rounding error.
        round(exp({{ anomaly_warehouse.expand_formula(log_return) }}) - 1, 12) as fiscal_return,
    from {{ ref('statement_months') }}
),

year_ends as (
    select distinct
        company_id,
        fiscal_month_index,
    from {{ ref('annual_histories') }}
),

largest_classes as (
    select
        year_ends.company_id,
        year_ends.fiscal_month_index,
        months.security_id,
        months.company_market_cap,
    from year_ends
    inner join {{ ref('statement_months') }} as months
        on
            year_ends.company_id = months.statement_company_id
            and year_ends.fiscal_month_index = months.month_index
    qualify row_number() over (
        partition by year_ends.company_id, year_ends.fiscal_month_index
        order by months.is_in_universe desc, months.market_cap desc, months.security_id asc
    ) = 1
),

years as (
    select
        years.*,
        classes.company_market_cap as fiscal_market_cap,
        returns.fiscal_return,
    from {{ ref('annual_histories') }} as years
    left join largest_classes as classes
        on
            years.company_id = classes.company_id
            and years.fiscal_month_index = classes.fiscal_month_index
    left join returns
        on
            classes.security_id = returns.security_id
            and years.fiscal_month_index + 3 = returns.month_index
),

histories as (
    {{ anomaly_warehouse.with_ingredients(
        'years', anomaly_warehouse.earnings_return_ingredients()) }}
)

select
    statement_id as settled_annual_id,  -- noqa: RF03
    {{ anomaly_warehouse.family_columns('earnings_returns') }}
from histories
