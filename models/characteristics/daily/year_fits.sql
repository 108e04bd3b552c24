{% set regression = anomaly_warehouse.regression %}
{% set days = ref('days_with_factors') %}
{% set market_lags = ['mkt_rf', 'mkt_rf_1', 'mkt_rf_2', 'mkt_rf_3', 'mkt_rf_4'] %}

with capm as ({{ regression(days, 'excess_return', ['mkt_rf'], 12, 120) }}),

delay as ({{ regression(days, 'total_return', market_lags, 12, 120) }}),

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

downside as ({{ regression('down_returns', 'excess_return', ['mkt_rf'], 1, 50) }})

select
    months.security_id,
    months.month_index,
    capm.residual_sd as capm_residual_sd,
    delay.variation_total_return - delay.unexplained_after_mkt_rf as explained_by_market,
    delay.variation_total_return - delay.unexplained_after_mkt_rf_4 as explained_with_lags,
    downside.slope_mkt_rf as down_day_beta
from {{ ref('security_months') }} as months
{{ anomaly_warehouse.join_months(['capm', 'delay', 'downside']) }}
