{{ config(materialized='view') }}

select
    strategy_id,
    month_end,
    gross_return,
    case when gross_return is not null then turnover end as turnover,
    cost,
    case when gross_return is null then cash_reason end as null_reason
from {{ ref('arbitrage_paths') }}
