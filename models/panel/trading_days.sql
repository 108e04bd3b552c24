with dates as (
    select distinct date from {{ ref('security_days') }}
    union distinct
    -- Monthly files show one trading day for sure: the last.
    select max(price_date) as date from {{ ref('input_monthly_prices') }}
    group by month_end
)

select
    date,
    {{ anomaly_warehouse.month_index('date') }} as month_index,
    cast(row_number() over (order by date) as integer) as day_index
from dates
