{{ config(materialized='view') }}

select
    stocks.security_id,
    stocks.total_return,
    stocks.total_return - factors.rf as excess_return,
    factors.*
from {{ ref('security_days') }} as stocks
inner join {{ ref('factor_days') }} as factors on stocks.date = factors.date
