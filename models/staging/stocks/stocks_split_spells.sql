-- Counted from the first day on, so that a later split changes no earlier price.
with splits as (
    select distinct
        security_id,
        date,
        split_ratio
    from {{ ref('stocks_price_rows') }}
    where split_ratio > 0 and split_ratio != 1
)

select
    security_id,
    date as first_day,
    lead(date, 1, date '9999-12-31') over history as next_first_day,
    product(split_ratio) over history as shares_per_first_share
from splits
window history as (partition by security_id order by date)
