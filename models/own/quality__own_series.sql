with unmatched as (
    select
        staged.file_name,
        matches.why_unmatched as reason,
        count(*) as n_rows,
        format(
            '{} identifiers, such as {}',
            count(distinct matches.identifier), array_to_string(min(distinct matches.identifier, 5), ', ')
        ) as detail
    from {{ ref('signal_matches') }} as matches
    inner join {{ ref('stg_own__signals') }} as staged
        on
            matches.identifier_kind = staged.identifier_kind
            and matches.identifier = staged.identifier
            and matches.known_on = staged.known_on
    where matches.why_unmatched is not null
    group by staged.file_name, matches.why_unmatched
),

files as (
    select
        name,
        min(file_name) as file_name
    from {{ ref('own_series') }}
    where folder = 'strategies'
    group by name
),

partial as (
    select
        files.file_name,
        'day of a partial month, kept out of monthly tables' as reason,
        sum(months.n_rows) as n_rows,
        months.name as detail
    from {{ ref('backtest_months') }} as months
    inner join files on months.name = files.name
    where not months.is_whole
    group by files.file_name, months.name
)

{% for findings in ['unmatched', 'partial'] %}
    select
        'own' as source,
        'left_out' as action,
        *
    from {{ findings }}
    {{ 'union all' if not loop.last }}
{% endfor %}
