{{ config(materialized='view') }}

select
    concat_ws(':', 'jkp', region, weighting) as market,
    date as month_end,
    value as excess_return,
from {{ ref('stg_jkp__rows') }}
where left_out is null and name = 'mkt'
