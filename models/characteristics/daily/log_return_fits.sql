{% set regression = anomaly_warehouse.regression %}

-- Scanning the days twice costs less than holding them in memory.
with log_days as not materialized (
    select
        security_id,
        month_index,
        day_index,
        {{ anomaly_warehouse.expand_formula('ln(1 + excess_return)') }} as stock,
        log_mkt_rf as market
    from {{ ref('days_with_factors') }}
),

log_three_days as (
    select
        security_id,
        month_index,
        day_index,
        case
            when lag(day_index, 2) over history = day_index - 2
                then stock + lag(stock) over history + lag(stock, 2) over history
        end as stock_3d
    from log_days
    window history as (partition by security_id order by day_index)
),

three_day_pairs as (
    select
        log_three_days.*,
        factors.log_mkt_rf_3d as market_3d
    from log_three_days
    inner join {{ ref('factor_days') }} as factors on log_three_days.day_index = factors.day_index
),

one_day as ({{ regression('log_days', 'stock', ['market'], 12, 120) }}),

three_days as ({{ regression('three_day_pairs', 'stock_3d', ['market_3d'], 60, 750) }})

select
    one_day.security_id,
    one_day.month_index,
    sqrt(one_day.variation_stock / nullif(one_day.variation_market, 0)) as volatility_ratio,
    three_days.slope_market_3d
    * sqrt(three_days.variation_market_3d / nullif(three_days.variation_stock_3d, 0))
        as three_day_correlation
from one_day
inner join three_days
    on one_day.security_id = three_days.security_id and one_day.month_index = three_days.month_index
