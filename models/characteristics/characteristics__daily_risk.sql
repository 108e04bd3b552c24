{% set regression = anomaly_warehouse.regression %}
{% set three_factors = ['mkt_rf', 'smb', 'hml'] %}
{% set market_lags = ['mkt_rf', 'mkt_rf_1', 'mkt_rf_2', 'mkt_rf_3', 'mkt_rf_4'] %}

-- Scanning the days again costs less than holding them in memory.
with days as not materialized (
    select
        stocks.security_id,
        stocks.total_return,
        stocks.total_return - factors.rf as excess_return,
        factors.*
    from {{ ref('security_days') }} as stocks
    inner join {{ ref('factor_days') }} as factors on stocks.date = factors.date
),

months as (
    select
        security_id,
        month_index,
        count(total_return) as n_returns,
        count(excess_return) as n_excess_returns,
        stddev_samp(excess_return) as excess_return_sd,
        max(total_return) as highest_return,
        -- Enough for 5% of a year, even of a market that trades every day.
        min(total_return, 19) as lowest_returns,
        case
            when highest_return - min(total_return) > 1e-10 then skewness(total_return)
        end as return_skewness
    from days
    group by security_id, month_index
),

-- As many days as lie at or below the interpolated fifth percentile.
tails as (
    select
        security_id,
        month_index,
        cast(sum(n_returns) over year as integer) as n_returns,
        list_aggregate(flatten(list(lowest_returns) over year), 'min', 19)[
            1:(cast(sum(n_returns) over year as integer) - 1) // 20 + 1
        ] as worst_returns
    from months
    window year as ({{ anomaly_warehouse.month_span(11) }})
),

ff3 as ({{ regression('days', 'excess_return', three_factors, 1, 15) }}),

ff3_residuals as (
    select
        days.security_id,
        days.month_index,
        skewness(
            ({{ anomaly_warehouse.residual('ff3', 'days', 'excess_return', three_factors) }})
            / ff3.residual_sd
        ) as skewness
    from days
    inner join ff3 on days.security_id = ff3.security_id and days.month_index = ff3.month_index
    where ff3.residual_sd > 0
    group by days.security_id, days.month_index
),

capm as ({{ regression('days', 'excess_return', ['mkt_rf'], 12, 120) }}),

dimson as ({{ regression('days', 'excess_return', market_lags[:2], 1, 15) }}),

vix as ({{ regression('days', 'excess_return', ['mkt_rf', 'vix_change'], 1, 15) }}),

delay as ({{ regression('days', 'total_return', market_lags, 12, 120) }}),

-- A day is listed under each month whose past year counts it as a down day.
down_days as (
    select
        calendar.month_index,
        factors.date,
        factors.mkt_rf,
        factors.rf
    from {{ ref('market_months') }} as calendar
    inner join {{ ref('factor_days') }} as factors
        on factors.month_index between calendar.month_index - 11 and calendar.month_index
    qualify factors.mkt_rf < avg(factors.mkt_rf) over (partition by calendar.month_index)
),

down_returns as (
    select
        stocks.security_id,
        down_days.month_index,
        down_days.mkt_rf,
        stocks.total_return - down_days.rf as excess_return
    from {{ ref('security_days') }} as stocks
    inner join down_days on stocks.date = down_days.date
),

downside as ({{ regression('down_returns', 'excess_return', ['mkt_rf'], 1, 50) }}),

log_days as not materialized (
    select
        security_id,
        month_index,
        day_index,
        {{ anomaly_warehouse.expand_formula('ln(1 + excess_return)') }} as stock,
        log_mkt_rf as market
    from days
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
    months.security_id,
    months.month_index,
    {{ anomaly_warehouse.family_columns('daily_risk') }}
from months
{{ anomaly_warehouse.join_months([
    'tails', 'ff3', 'ff3_residuals', 'capm', 'dimson', 'vix', 'delay', 'downside', 'one_day',
    'three_days',
]) }}
