with delisted as (
    select * from {{ ref('stocks_securities') }}
    where delisted_on is not null
),

merged as (
    {{ anomaly_warehouse.merge_rows(
        'delisted', ['security_id', 'delisted_on'], ['exit_class', 'delisting_return']
    ) }}
)

select
    security_id,
    delisted_on as evidence_on,
    'stocks' as source,
    coalesce(exit_class, 'ambiguous') as exit_class,
    delisting_return
from merged
