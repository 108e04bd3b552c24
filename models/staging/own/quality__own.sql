with findings (file_name, reason, action, n_rows, detail) as (
    {% for merged in ['stg_own__signals', 'stg_own__returns', 'own_panel_cells'] %}
        select
            file_name,
            'repeated value',
            'left_out',
            n_copies - 1,
            null
        from {{ ref(merged) }}
        where n_copies > 1
        union all
    {% endfor %}
    select
        file_name,
        'no identifier',
        'left_out',
        1,
        null
    from {{ ref('raw_own__signals') }}
    where security_id is null and ticker is null
    union all
    select
        spreads.file_name,
        'spread of an asset without returns',
        'left_out',
        1,
        spreads.asset
    from {{ ref('own_panel_cells') }} as spreads
    anti join {{ ref('stg_own__panels') }} as returns
        on spreads.panel = returns.panel and spreads.asset = returns.asset
    where spreads.is_spread
    union all
    select
        file_name,
        'metadata names no file or column',
        'left_out',
        1,
        name
    from {{ ref('raw_own__metadata') }}
    where
        name not in (
            select unnest([series.name, series.file_stem]) from {{ ref('own_series') }} as series
        )
    union all
    select
        files.file_name,
        'file without values: it is empty, or its formulas were never calculated',
        'left_out',
        1,
        null
    from {{ ref('own_files') }} as files
    anti join {{ ref('own_series') }} as series on files.file_name = series.file_name
    where files.layout in ('signals', 'returns')
    union all
    select
        file_name,
        'dated on the 1st, and read as the return of that month',
        'flagged',
        1,
        null
    from {{ ref('raw_own__strategies') }}
    qualify bool_and(day(date) = 1) over (partition by file_name)
)

select
    'own' as source,
    file_name,
    reason,
    action,
    cast(sum(n_rows) as bigint) as n_rows,
    cast(detail as varchar) as detail
from findings
group by file_name, reason, action, detail
