{{ config(materialized='view') }}

-- The factors that characteristics are measured against: the market's set, and the universe's
-- own on dates that French's files lack.
select
    factors.frequency,
    factors.date,
    {{ anomaly_warehouse.month_index('factors.date') }} as month_index,
    factors.factor_set,
    factors.mkt_rf,
    factors.smb,
    factors.hml,
    factors.rf
from {{ ref('factor_values') }} as factors
inner join {{ ref('market_factor_set') }} as market
    on factors.factor_set in (market.factor_set, 'universe')
qualify row_number() over (
    partition by factors.frequency, factors.date order by factors.factor_set = 'universe'
) = 1
