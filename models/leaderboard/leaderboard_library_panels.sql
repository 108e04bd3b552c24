{{ config(materialized='view') }}

with portfolios as (
    select
        case dataset when '25_Portfolios_5x5' then 'size_value' else 'industries' end as panel,
        series as asset,
        date,
        value,
        -- The library lists the five smallest portfolios first.
        case dataset when '25_Portfolios_5x5' then (series_position + 4) // 5 end as size_quintile
    from {{ ref('input_library_returns') }}
    where
        dataset in ('49_Industry_Portfolios', '25_Portfolios_5x5')
        and frequency = 'daily'
        and weighting = 'value'
        and value is not null
),

-- A year that the seed lacks takes the latest before it or, failing that, the first.
spreads as (
    select
        years.year,
        seed.size_group,
        seed.main_bps,
        seed.lower_bps,
        seed.upper_bps
    from range(1900, 2200) as years (year)
    cross join {{ ref('reconstructed_half_spreads') }} as seed
    qualify row_number() over (
        partition by years.year, seed.size_group
        order by seed.year > years.year, abs(seed.year - years.year)
    ) = 1
)

select
    portfolios.*,
    true as is_member,
    spreads.main_bps / 1e4 as main_half_spread,
    spreads.lower_bps / 1e4 as lower_half_spread,
    spreads.upper_bps / 1e4 as upper_half_spread,
    cast(null as double) as midpoint_return
from portfolios
left join spreads
    on
        year(portfolios.date) = spreads.year
        and coalesce(cast(portfolios.size_quintile as varchar), 'all') = spreads.size_group
