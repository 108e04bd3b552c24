{# One row of `relation` for each key, with its `n_copies`. Copies that differ stop the build.
   `key` maps each part's name in that message to its SQL. The relation has a file_name. #}
{% macro without_repeats(relation, key, compared) %}
    select
        *,
        count(*) over copies as n_copies
    from {{ relation }}
    window copies as (partition by {{ key.values() | join(', ') }})
    qualify case
        when min(hash({{ compared }})) over copies = max(hash({{ compared }})) over copies
            then row_number() over (copies order by file_name) = 1
        else error(concat(
            min(file_name) over copies,
            ' and ' || nullif(max(file_name) over copies, min(file_name) over copies),
            ': rows that disagree for',
            {% for name, part in key.items() %}
                '{{ ',' if not loop.first }} {{ name }} ', {{ part }},
            {% endfor %}
            '. Keep one download of each table.'
        ))
    end
{% endmacro %}


{# Bit d is set if day d of the month has a row. Fewer bits than rows means a repeated day. #}
{% macro day_mask(date) -%}
    bit_or(cast(1 as bigint) << day({{ date }}))
{%- endmacro %}


{# The months of a summary, made with day_mask, in which some day is repeated. #}
{% macro repeated_months(summary, identifier) %}
    select
        {{ identifier }},
        month_index,
        min(file_name) as file_name,
        sum(n_rows) - bit_count(bit_or(days)) as n_extra_rows
    from {{ summary }}
    group by {{ identifier }}, month_index
    having n_extra_rows > 0
{% endmacro %}


{# without_repeats for tens of millions of days: only the months that need it are sorted. #}
{% macro without_repeated_days(relation, summary, identifier, compared) %}
    {% set against_repeated %}
        join ({{ anomaly_warehouse.repeated_months(summary, identifier) }}) as repeated
            on days.{{ identifier }} = repeated.{{ identifier }}
            and {{ anomaly_warehouse.month_index('days.date') }} = repeated.month_index
    {% endset %}
    select * from {{ relation }} as days anti {{ against_repeated }}
    union all
    select * exclude (n_copies) from ({{ anomaly_warehouse.without_repeats(
        '(select * from ' ~ relation ~ ' as days semi ' ~ against_repeated ~ ')',
        {identifier: identifier, 'date': 'date'},
        compared,
    ) }})
{% endmacro %}
