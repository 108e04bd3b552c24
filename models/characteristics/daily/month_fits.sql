{% set regression = anomaly_warehouse.regression %}
{% set days = ref('days_with_factors') %}
{% set three_factors = ['mkt_rf', 'smb', 'hml'] %}

with ff3 as ({{ regression(days, 'excess_return', three_factors, 1, 15) }}),

ff3_residuals as (
    select
        days.security_id,
        days.month_index,
        skewness(
            ({{ anomaly_warehouse.residual('ff3', 'days', 'excess_return', three_factors) }})
            / ff3.residual_sd
        ) as skewness
    from {{ days }} as days
    inner join ff3 on days.security_id = ff3.security_id and days.month_index = ff3.month_index
    where ff3.residual_sd > 0
    group by days.security_id, days.month_index
),

dimson as ({{ regression(days, 'excess_return', ['mkt_rf', 'mkt_rf_1'], 1, 15) }}),

vix as ({{ regression(days, 'excess_return', ['mkt_rf', 'vix_change'], 1, 15) }})

select
    months.security_id,
    months.month_index,
    ff3.residual_sd as ff3_residual_sd,
    ff3_residuals.skewness as ff3_residual_skewness,
    dimson.slope_mkt_rf as same_day_beta,
    dimson.slope_mkt_rf_1 as day_before_beta,
    vix.slope_vix_change as vix_slope
from {{ ref('security_months') }} as months
{{ anomaly_warehouse.join_months(['ff3', 'ff3_residuals', 'dimson', 'vix']) }}
