{% set spread_ending = "'(?i)_(half_)?spreads$'" %}

with measured as (
    select
        cells.file_name,
        cells.file_stem,
        cells.file_stem as name,
        series.unit,
        regexp_replace(cells.file_stem, {{ spread_ending }}, '') as panel,
        lower(regexp_extract(cells.file_stem, {{ spread_ending }})) as ending,
        (max(cells.date) - min(cells.date)) / nullif(count(distinct cells.date) - 1, 0) as gap_days,
        median(abs(nullif(cells.value, 0))) as typical,
        min(cells.value) as lowest
    from {{ ref('raw_own__panels') }} as cells
    inner join {{ ref('own_series') }} as series on cells.file_name = series.file_name
    group by cells.file_name, cells.file_stem, series.unit
),

checked as (
    select
        file_name,
        panel,
        ending != '' as is_spread,
        case
            when ending = '' and gap_days > 5
                then {{ anomaly_warehouse.refuse(
                    'its dates are {} days apart on average. A panel holds daily returns.',
                    ['round(gap_days)'],
                ) }}
            when not bool_or(ending = '') over (partition by panel)
                then {{ anomaly_warehouse.refuse(
                    'these are spreads, but panels/ has no returns named {}.', ['panel']
                ) }}
            when ending != '' and lowest < 0
                then {{ anomaly_warehouse.refuse('it has the negative spread {}.', ['lowest']) }}
            else {{ anomaly_warehouse.checked_unit("'daily'") }}
        end as unit,
        case ending when '_spreads' then 2 else 1 end as n_halves
    from measured
),

decimals as (
    select
        checked.panel,
        checked.is_spread,
        cells.name as asset,
        cells.date,
        cells.value * if(cells.has_percent_sign, 1, checked.unit) / checked.n_halves as value,
        cells.file_name
    from {{ ref('raw_own__panels') }} as cells
    inner join checked on cells.file_name = checked.file_name
)

{{ anomaly_warehouse.merge_rows('decimals', ['panel', 'is_spread', 'asset', 'date'], ['value']) }}
