with spaced as (
    select
        *,
        nullif(date - lag(date) over (partition by file_name, name order by date), 0) as gap_days
    from {{ ref('raw_own__strategies') }}
),

measured as (
    select
        file_name,
        file_stem,
        name,
        median(gap_days) as gap_days,
        median(abs(nullif(value, 0))) as typical,
        min(value) as lowest
    from spaced
    group by file_name, file_stem, name
),

declared as (
    select
        measured.*,
        series.unit,
        case
            when measured.gap_days <= 4 then 'daily'
            when coalesce(measured.gap_days between 25 and 62, true) then 'monthly'
            else {{ anomaly_warehouse.refuse(
                'the returns of {} are typically {} days apart. Give daily or monthly returns.',
                ['measured.name', 'measured.gap_days'],
                file_name='measured.file_name',
            ) }}
        end as frequency
    from measured
    inner join {{ ref('own_series') }} as series
        on measured.file_name = series.file_name and measured.name = series.name
),

checked as (
    select
        file_name,
        name,
        case
            when min(frequency) over strategy != max(frequency) over strategy
                then {{ anomaly_warehouse.refuse(
                    '{} is daily in one file and monthly in another. Rename one.', ['name']
                ) }}
            else frequency
        end as frequency,
        {{ anomaly_warehouse.checked_unit('frequency') }} as unit
    from declared
    window strategy as (partition by name)
),

decimals as (
    select
        returns.name,
        case checked.frequency when 'monthly' then last_day(returns.date) else returns.date end
            as date,
        checked.frequency,
        returns.value * if(returns.has_percent_sign, 1, checked.unit) as value,
        returns.file_name,
        returns.file_stem
    from {{ ref('raw_own__strategies') }} as returns
    inner join checked on returns.file_name = checked.file_name and returns.name = checked.name
)

{{ anomaly_warehouse.merge_rows(
    'decimals', ['name', 'frequency', 'date'], ['value'], labels=['file_stem']
) }}
