-- depends_on: {{ ref('stocks_currencies') }}
with priced as (
    select
        security_id,
        min(first_date) as first_date,
        arg_min(ticker, (first_date, ticker)) as ticker
    from {{ ref('stocks_price_counts') }}
    where left_out_reason is null
    group by security_id
),

described as (
    {{ anomaly_warehouse.merge_rows(ref('stocks_securities'), ['security_id', 'valid_from'], [
        'name', 'company_id', 'exchange', 'sic_code', 'industry', 'country', 'security_type',
    ]) }}
),

-- Undated rows may list several symbols for one security.
symbols as (
    select
        security_id,
        valid_from,
        min(ticker) as ticker
    from {{ ref('stocks_securities') }}
    group by security_id, valid_from
)

select
    described.security_id,
    described.valid_from,
    symbols.ticker,
    described.company_id,
    described.name,
    described.exchange,
    described.sic_code,
    described.industry,
    described.country,
    coalesce(described.security_type, 'common') = 'common' as is_common_stock
from described
inner join symbols
    on described.security_id = symbols.security_id and described.valid_from = symbols.valid_from
union all
select
    priced.security_id,
    date '1900-01-01' as valid_from,
    priced.ticker,
    priced.security_id as company_id,
    null as name,
    null as exchange,
    null as sic_code,
    null as industry,
    null as country,
    true as is_common_stock
from priced
anti join described
    on priced.security_id = described.security_id and priced.first_date >= described.valid_from
