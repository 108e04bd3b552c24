{{ config(materialized='view') }}

select
    'stocks' as market,
    month_index,
    mkt_rf as excess_return,
from {{ ref('applied_factors') }}
where frequency = 'monthly'
union all
select
    factor_set as market,
    {{ anomaly_warehouse.month_index('month_end') }} as month_index,
    mkt_rf as excess_return,
from {{ ref('factor_returns') }}
where factor_model = 'capm'
union all
select
    market,
    {{ anomaly_warehouse.month_index('month_end') }} as month_index,
    excess_return,
from {{ ref('input_published_markets') }}
