with kept as not materialized (
    select
        *,
        {{ anomaly_warehouse.month_index('date') }} as month_index
    from {{ ref('stocks_price_rows') }}
    where left_out_reason is null
),

-- Grouping by month needs a twentieth of the memory of grouping by day.
suspect_months as (
    select
        security_id,
        month_index
    from kept
    group by security_id, month_index
    having count(*) > bit_count(bit_or(cast(1 as bigint) << day(date)))
),

repeated as (
    select kept.*
    from kept
    semi join suspect_months
        on
            kept.security_id = suspect_months.security_id
            and kept.month_index = suspect_months.month_index
    qualify count(*) over (partition by kept.security_id, kept.date) > 1
)

{{ anomaly_warehouse.merge_rows(
    'repeated',
    ['security_id', 'date'],
    anomaly_warehouse.stocks_quotes() + ['price_basis', 'usd_per_unit'],
) }}
