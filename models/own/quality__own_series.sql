with unmatched_values as (
    select
        given.file_name,
        given.signal,
        matches.identifier,
        matches.why_unmatched
    from {{ ref('signal_matches') }} as matches
    inner join {{ ref('input_own_signals') }} as given
        on
            matches.identifier_kind = given.identifier_kind
            and matches.identifier = given.identifier
            and matches.known_on = given.known_on
    where matches.why_unmatched is not null
),

unmatched as (
    select
        file_name,
        why_unmatched as reason,
        count(*) as n_rows,
        format(
            '{} identifiers, such as {}',
            count(distinct identifier), array_to_string(min(distinct identifier, 5), ', ')
        ) as detail
    from unmatched_values
    group by file_name, why_unmatched
),

files as (
    select
        folder,
        name,
        min(file_name) as file_name
    from {{ ref('own_series') }}
    group by folder, name
),

used as (
    select
        signal,
        count(distinct (security_id, known_on)) as n_values  -- noqa: ST08, LT06
    from {{ ref('signal_ranks') }}
    group by signal
),

unused as (
    select
        files.file_name,
        'value replaced before a month''s end, or of a stock outside the universe' as reason,
        signals.n_values - coalesce(used.n_values, 0) - (
            select count(*) from unmatched_values
            where unmatched_values.signal = signals.signal
        ) as n_rows,
        signals.signal as detail
    from {{ ref('own_signals') }} as signals
    inner join files on signals.signal = files.name and files.folder = 'signals'
    left join used on signals.signal = used.signal
),

partial_months as (
    select
        files.file_name,
        'day of a partial month, kept out of monthly tables' as reason,
        sum(months.n_rows) as n_rows,
        months.name as detail
    from {{ ref('backtest_months') }} as months
    inner join files on months.name = files.name and files.folder = 'strategies'
    where not months.is_whole
    group by files.file_name, months.name
)

{% for findings in ['unmatched', 'unused', 'partial_months'] %}
    select
        'own' as source,
        'left_out' as action,
        *
    from {{ findings }}
    where n_rows > 0
    {{ 'union all' if not loop.last }}
{% endfor %}
