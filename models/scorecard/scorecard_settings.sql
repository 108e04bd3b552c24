{% set count = anomaly_warehouse.regimes_count %}

select
    {{ count('scorecard_significance_percent', 1, 1, 10) }} / 100 as significance_level,
    {{ count('scorecard_leak_sharpe', 3, 1, 100) }} as leak_sharpe,
    {{ count('scorecard_leak_ic_percent', 15, 1, 100) }} / 100 as leak_ic,
    interval_level,
    horizon_months,
from {{ ref('decay_settings') }}
