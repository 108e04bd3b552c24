with bounds as (
    select
        min(month_index) as first_month,
        -- A vendor's monthly row vouches for its month, even if the last weekday was a holiday.
        greatest(
            {{ anomaly_warehouse.last_complete_month('max(date)') }},
            (
                select {{ anomaly_warehouse.month_index('max(monthly.month_end)') }}
                from {{ ref('input_monthly_prices') }} as monthly
            )
        ) as last_month
    from {{ ref('trading_days') }}
),

months as (
    select cast(unnest(generate_series(first_month, last_month)) as integer) as month_index
    from bounds
)

select
    month_index,
    {{ anomaly_warehouse.month_end_of('month_index') }} as month_end
from months
