{% set meaning = anomaly_warehouse.stocks_meaning %}

with described as (
    select
        ticker,
        coalesce(valid_from, date '1900-01-01') as valid_from,
        security_id,
        company_id,
        name,
        coalesce({{ meaning('exchange', 'exchange') }}, upper(exchange)) as exchange,
        case when sic_code between 1 and 9999 then cast(sic_code as integer) end as sic_code,
        industry,
        coalesce({{ meaning('country', 'country') }}, upper(country)) as country,
        {{ anomaly_warehouse.currency_code('currency') }} as currency,
        coalesce({{ meaning('security_type', 'security_type') }}, security_type) as security_type,
        delisted_on,
        {{ meaning('delisting_reason', 'delisting_reason') }} as exit_class,
        case
            when delisting_return < -1
                then {{ anomaly_warehouse.refuse(
                    'the delisting_return of {} is {}. Write -30% as -0.3.',
                    ['ticker', 'delisting_return'],
                ) }}
            else delisting_return
        end as delisting_return,
        file_name
    from {{ ref('raw_stocks__securities') }}
),

merged as (
    {{ anomaly_warehouse.merge_rows('described', ['ticker', 'valid_from'], [
        'security_id', 'company_id', 'name', 'exchange', 'sic_code', 'industry', 'country',
        'currency', 'security_type', 'delisted_on', 'exit_class', 'delisting_return',
    ]) }}
)

select
    * exclude (security_id, company_id),
    coalesce(security_id, ticker) as security_id,
    coalesce(company_id, security_id, ticker) as company_id
from merged
