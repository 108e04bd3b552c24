{{ config(materialized='view') }}

{{ anomaly_warehouse.stack('returns', ['signal_returns']) }}
union all by name
select
    'own:' || name as strategy_id,
    month_end,
    value as gross_return
from {{ ref('backtest_months') }}
where is_whole
