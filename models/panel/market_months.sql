with last_months as (
    select {{ anomaly_warehouse.last_complete_month('max(date)') }} as month_index
    from {{ ref('trading_days') }}
    union all
    -- A vendor's monthly row vouches for its month, even if the last weekday was a holiday.
    select {{ anomaly_warehouse.month_index('max(month_end)') }} as month_index
    from {{ ref('input_monthly_prices') }}
)

-- A month without any price is a hole in the data, not a month in which every stock earned zero.
select distinct
    month_index,
    last_day(date) as month_end
from {{ ref('trading_days') }}
where month_index <= (select max(last_months.month_index) from last_months)
