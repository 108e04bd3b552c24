{{ config(materialized='ephemeral') }}

with counts as (
    select
        company_id,
        period_end,
        frequency,
        filed_on,
        available_on,
        shares_outstanding * split_factor as shares,
        max(period_end) over (partition by company_id order by available_on) as newest_period_end
    from {{ ref('filings') }}
    where shares_outstanding * split_factor > 0
)

select
    company_id,
    available_on,
    shares,
    {{ anomaly_warehouse.usable_through('period_end', 'frequency') }} as usable_through
from counts
-- A restated old period never displaces a newer one.
where period_end = newest_period_end
qualify
    row_number() over (
        partition by company_id, available_on order by filed_on desc nulls last, frequency asc
    ) = 1
