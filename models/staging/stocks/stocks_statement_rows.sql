{{ config(materialized='view') }}

with identified as (
    select
        statements.* exclude (currency),
        coalesce(spells.security_id, statements.ticker) as security_id,
        coalesce(spells.company_id, statements.ticker) as company_id,
        coalesce({{ anomaly_warehouse.currency_code('statements.currency') }}, spells.currency)
            as currency,
        lower(statements.frequency) as stated_frequency,
        -- Share counts are on the basis of the day on which they were published.
        greatest(statements.filed_on, statements.period_end) as counted_on
    from {{ ref('raw_stocks__fundamentals') }} as statements
    {{ anomaly_warehouse.join_ticker_spells(
        'statements.ticker', 'greatest(statements.filed_on, statements.period_end)'
    ) }}
)

select
    identified.*,
    {{ anomaly_warehouse.usd_per_unit('identified.currency') }} as usd_per_unit
from identified
{{ anomaly_warehouse.join_rates('identified.currency', 'identified.period_end') }}
