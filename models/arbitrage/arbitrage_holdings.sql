{{ config(materialized='view') }}

with holdings as (
    select
        book_id as strategy_id,
        month_index,
        unnest(security_numbers) as security_number,
        unnest(target_weights) as target_weight,
        unnest(drifted_weights) as drifted_weight,
        unnest(executed_weights) as executed_weight
    from {{ ref('arbitrage_book_results') }}
),

numbered as (
    select distinct
        security_number,
        security_id
    from {{ ref('arbitrage_stocks') }}
)

select
    holdings.*,
    numbered.security_id,
    months.month_end
from holdings
inner join numbered on holdings.security_number = numbered.security_number
inner join {{ ref('arbitrage_months') }} as months on holdings.month_index = months.month_index
