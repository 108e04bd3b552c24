{% set bounded_var = anomaly_warehouse.bounded_var %}

select
    {{ bounded_var('scorecard_significance_percent', 1, 1, 10) }} / 100 as significance_level,
    {{ bounded_var('scorecard_leak_sharpe', 3, 1, 100) }} as leak_sharpe,
    {{ bounded_var('scorecard_leak_ic_percent', 15, 1, 100) }} / 100 as leak_ic,
    interval_level,
    horizon_months,
from {{ ref('decay_settings') }}
