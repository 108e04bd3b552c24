{{ config(materialized='view') }}

select
    series as strategy_id,
    date as month_end,
    value as gross_return,
from {{ ref('stg_osap__rows') }}
where left_out is null
