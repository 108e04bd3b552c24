{{ config(materialized='view') }}

select
    panel,
    asset,
    date,
    value,
    true as is_member,
    half_spread as main_half_spread,
    half_spread as lower_half_spread,
    2 * half_spread as upper_half_spread,
    cast(null as double) as midpoint_return
from {{ ref('input_own_panels') }}
where value is not null
