{{ config(materialized='view') }}

select
    periods.*,
    -- The calendar year that holds most of a twelve-month period.
    (periods.fiscal_month_index - 5) // 12 as fiscal_year,
    {% for item in anomaly_warehouse.accounting_items() %}
        filings.{{ item }},
    {% endfor %}
from {{ ref('statement_periods') }} as periods
inner join {{ ref('filings') }} as filings
    on
        periods.company_id = filings.company_id
        and periods.frequency = filings.frequency
        and periods.period_end = filings.period_end
        and periods.filed_on is not distinct from filings.filed_on
