with listed as (
    select
        pool,
        ticker,
        coalesce(valid_from, date '1900-01-01') as valid_from,
        case
            when valid_to < valid_from
                then {{ anomaly_warehouse.refuse(
                    '{} leaves the pool {} on {}, before it joins on {}.',
                    ['ticker', 'pool', 'valid_to', 'valid_from'],
                ) }}
            else valid_to
        end as valid_to
    from {{ ref('raw_stocks__pools') }}
)

select
    listed.pool,
    coalesce(spells.security_id, listed.ticker) as security_id,
    listed.valid_from,
    case when count(listed.valid_to) = count(*) then max(listed.valid_to) end as valid_to
from listed
{{ anomaly_warehouse.join_ticker_spells('listed.ticker', 'listed.valid_from') }}
group by all
