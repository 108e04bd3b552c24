-- depends_on: {{ ref('sharadar_faults') }}
{% set fields = ['name', 'category', 'exchange', 'siccode', 'currency', 'isdelisted'] %}

-- TICKERS has a row for each table that holds a security. The price table's row describes it.
with stocks as (
    select
        * exclude (permaticker),
        cast(cast(permaticker as bigint) as varchar) as security_id,
        coalesce(lower("table") in ('sep', 'stocks'), false) as is_price_row  -- noqa: RF06
    from {{ ref('sharadar_tickers') }}
    where
        ticker is not null
        and coalesce(lower("table") in ('sep', 'stocks', 'sf1', 'fundamentals'), true)  -- noqa: RF06
    qualify is_price_row = max(is_price_row) over (partition by ticker)
),

by_ticker as (
    {{ anomaly_warehouse.merge_rows(
        'stocks', ['ticker'], ['security_id', 'is_price_row'] + fields
    ) }}
),

described as (
    select * from by_ticker
    qualify is_price_row = max(is_price_row) over (partition by security_id)
)

{{ anomaly_warehouse.merge_rows('described', ['security_id'], ['ticker'] + fields) }}
