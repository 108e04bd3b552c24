{{ config(materialized='ephemeral') }}

-- Each ticker that a file of SEP, DAILY or SF1 uses, and what TICKERS knows of it.
with used as (
    select
        layout,
        file_name,
        ticker,
        sum(n_rows) as n_rows,
        max(updated_on) as updated_on
    from {{ ref('sharadar_months') }}
    group by all

    union all

    select
        'sf1' as layout,
        file_name,
        ticker,
        count(*) as n_rows,
        max(lastupdated) as updated_on
    from {{ ref('sharadar_sf1') }}
    group by all
)

select
    used.* exclude (updated_on),  -- noqa: RF03
    max(used.updated_on) over (partition by used.file_name) as downloaded_on,
    used.ticker in (
        select tickers.ticker from {{ ref('sharadar_tickers') }} as tickers
        where tickers.ticker is not null
    ) as is_in_tickers
from used
