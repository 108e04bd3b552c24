with read_rows as (
    {% for source in ['osap', 'jkp', 'macro'] %}
        select
            '{{ source }}' as source,
            file_name,
            left_out,
            chosen_file,
        from {{ ref('stg_' ~ source ~ '__rows') }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

library as (
    select
        file_name,
        title,
        superseded_by,
        unnest([
            ('not a table of returns in use', 'left_out', if(dataset is null, n_rows, 0)),
            ('superseded by another file', 'left_out', if(superseded_by is null, 0, n_rows)),
            ('duplicate row', 'left_out', if(series_position = 1, n_rows - len(dates), 0)),
            ('no value', 'flagged', len(returns) - list_count(returns))
        ]) as finding,
    from {{ ref('stg_french__series') }}
),

findings as (
    select
        source,
        file_name,
        left_out as reason,
        'left_out' as action,
        count(*) as n_rows,
        min(chosen_file) filter (left_out = 'superseded by another file') as detail,
    from read_rows
    where left_out is not null
    group by source, file_name, left_out

    union all

    select
        'french' as source,
        file_name,
        finding[1] as reason,
        finding[2] as action,
        sum(finding[3]) as n_rows,
        coalesce(min(superseded_by), string_agg(distinct title, '; ' order by title)) as detail,
    from library
    where finding[3] > 0
    group by file_name, finding[1], finding[2]

    union all

    select
        source,
        file_name,
        case
            when published_on is null then 'series without a publication date'
            when sample_end is null then 'series without a sample period'
            else 'series whose sample ends after publication'
        end as reason,
        'flagged' as action,
        count(*) as n_rows,
        array_to_string(list_sort(list(distinct name))[:10], ', ') as detail,
    from {{ ref('stg_published__documentation') }}
    where coalesce(sample_end > published_on, true)
    group by source, file_name, reason
)

select
    source,
    file_name,
    reason,
    action,
    cast(n_rows as bigint) as n_rows,
    cast(null as varchar) as security_id,
    cast(null as date) as date,
    detail,
from findings
