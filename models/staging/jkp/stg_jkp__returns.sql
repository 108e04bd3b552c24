{{ config(materialized='view') }}

select
    series as strategy_id,
    date as month_end,
    value as gross_return,
    name,
    region,
    weighting,
    n_stocks,
from {{ ref('stg_jkp__rows') }}
where left_out is null and name != 'mkt'
