-- A ticker's first spell reaches back without limit: vendors file a renamed stock's whole
-- history, and statements from before a listing, under the later symbol.
select
    ticker,
    case
        when row_number() over spells = 1 then date '0001-01-01' else valid_from
    end as first_day,
    lead(valid_from, 1, date '9999-12-31') over spells as next_first_day,
    security_id,
    company_id,
    currency
from {{ ref('stocks_securities') }}
window spells as (partition by ticker order by valid_from)
