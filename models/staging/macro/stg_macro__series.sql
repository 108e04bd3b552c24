{{ config(materialized='view') }}

select
    series,
    date,
    value,
from {{ ref('stg_macro__rows') }}
where left_out is null
