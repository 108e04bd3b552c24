with identified as (
    select
        signal,
        coalesce(security_id, ticker) as identifier,
        case when security_id is null then 'ticker' else 'security_id' end as identifier_kind,
        known_on,
        value,
        file_name
    from {{ ref('raw_own__signals') }}
    where coalesce(security_id, ticker) is not null
)

{{ anomaly_warehouse.merge_rows(
    'identified', ['signal', 'identifier_kind', 'identifier', 'known_on'], ['value']
) }}
