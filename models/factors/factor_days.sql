with days as (
    select
        trading_days.date,
        trading_days.month_index,
        trading_days.day_index,
        factors.mkt_rf,
        factors.smb,
        factors.hml,
        factors.rf,
        {{ anomaly_warehouse.expand_formula('ln(1 + factors.mkt_rf)') }} as log_mkt_rf,
        vix.value as vix
    from {{ ref('trading_days') }} as trading_days
    left join {{ ref('applied_factors') }} as factors
        on trading_days.date = factors.date and factors.frequency = 'daily'
    left join {{ ref('input_macro') }} as vix on trading_days.date = vix.date and vix.series = 'vix'
)

select
    * exclude (vix),
    {% for lag in range(1, 5) %}
        lag(mkt_rf, {{ lag }}) over calendar as mkt_rf_{{ lag }},
    {% endfor %}
    log_mkt_rf + lag(log_mkt_rf) over calendar + lag(log_mkt_rf, 2) over calendar as log_mkt_rf_3d,
    vix - lag(vix) over calendar as vix_change
from days
window calendar as (order by day_index)
