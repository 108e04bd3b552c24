{% set refuse = anomaly_warehouse.refuse %}
{% set facts = [
    'sign', 'n_trials', 'stale_after_months', 'sample_start', 'sample_end', 'published_on', 'unit',
    'bottom_leg_max', 'top_leg_min',
] %}

with checked as (
    select
        name,
        case
            when abs(sign) != 1
                then {{ refuse('the sign of {} is {}, not 1 or -1.', ['name', 'sign']) }}
            else sign
        end as sign,
        {% for count in ['n_trials', 'stale_after_months'] %}
            case
                when {{ count }} not between 1 and 1e9 or {{ count }} != floor({{ count }})
                    then {{ refuse(
                        count ~ ' of {} is {}, not a whole number from 1 to a billion.',
                        ['name', count],
                    ) }}
                else {{ count }}
            end as {{ count }},
        {% endfor %}
        sample_start,
        case
            when sample_end < sample_start
                then {{ refuse('the sample of {} ends before it starts.', ['name']) }}
            else sample_end
        end as sample_end,
        published_on,
        bottom_leg_max,
        case
            when
                coalesce(
                    bottom_leg_max >= top_leg_min, coalesce(bottom_leg_max, top_leg_min) is not null
                )
                then {{ refuse(
                    '{} needs a bottom_leg_max below its top_leg_min, or neither.', ['name']
                ) }}
            else top_leg_min
        end as top_leg_min,
        case
            when lower(units) in ('decimal', 'decimals') then 1e0
            when lower(units) in ('percent', '%') then 1e-2
            when lower(units) in ('basis_points', 'bp', 'bps') then 1e-4
            when units is not null
                then {{ refuse(
                    'the units of {} are "{}", not decimal, percent or basis_points.',
                    ['name', 'units'],
                ) }}
        end as unit,
        file_name
    from {{ ref('raw_own__metadata') }}
),

metadata as (
    {{ anomaly_warehouse.merge_rows('checked', ['name'], facts) }}
),

series as (
    select distinct
        'signals' as folder,
        signal as name,
        file_name,
        file_stem
    from {{ ref('raw_own__signals') }}
    union all
    select distinct
        'strategies' as folder,
        name,
        file_name,
        file_stem
    from {{ ref('raw_own__strategies') }}
    union all
    select distinct
        'panels' as folder,
        file_stem as name,
        file_name,
        file_stem
    from {{ ref('raw_own__panels') }}
)

-- A row that names a file describes all its columns, unless a column has a row of its own.
select
    series.*,
    {% for fact in facts %}
        coalesce(of_column.{{ fact }}, of_file.{{ fact }}) as {{ fact }},
    {% endfor %}
from series
left join metadata as of_column on series.name = of_column.name
left join metadata as of_file on series.file_stem = of_file.name
