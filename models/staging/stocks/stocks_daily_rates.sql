{% set max_age_days = 35 %}

with quoted as (
    select
        {{ anomaly_warehouse.currency_code('currency') }} as currency,
        date,
        case
            when min(usd_per_unit) over (partition by currency) > 10
                then {{ anomaly_warehouse.refuse(
                    'no currency is worth {} dollars. Give dollars per {}, not the reverse.',
                    ['usd_per_unit', 'currency'],
                ) }}
            else usd_per_unit
        end as usd_per_unit,
        file_name
    from {{ ref('raw_stocks__fx_rates') }}
    where usd_per_unit > 0
),

rates as (
    {{ anomaly_warehouse.merge_rows('quoted', ['currency', 'date'], ['usd_per_unit']) }}
),

spans as (
    select
        *,
        lead(date) over (partition by currency order by date) - date as days_to_next
    from rates
)

-- Every calendar day, so that 37M prices find their rate by equality.
select
    currency,
    date + cast(unnest(range(least(days_to_next, {{ max_age_days + 1 }}))) as integer) as date,
    usd_per_unit
from spans
