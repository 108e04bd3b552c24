{# Stops the build at a row of a user's file. `cause` is a format string for `values`. #}
{% macro refuse(cause, values=[], file_name='file_name') -%}
    error({{ file_name }} || ': ' || format(
        {{ anomaly_warehouse.text(cause) }}
        {%- for value in values %}, coalesce(cast({{ value }} as varchar), '(none)'){% endfor %}
    ))
{%- endmacro %}


{# One row for each key. Rows may repeat or complete each other, but never disagree.
   `labels` come from the first file that has the key. #}
{% macro merge_rows(rows, key, values, labels=[]) %}
    select
        {{ key | join(', ') }},
        {% for name in values %}
            case
                when min("{{ name }}") != max("{{ name }}") then {{ anomaly_warehouse.refuse(
                    'the rows for ' ~ key | join(' {}, ') ~ ' {} disagree on ' ~ name
                    ~ ': {} against {} (in {}). Keep one of them.',
                    key + ['min("' ~ name ~ '")', 'max("' ~ name ~ '")', 'max(file_name)'],
                    file_name='min(file_name)',
                ) }}
                else max("{{ name }}")
            end as "{{ name }}",
        {% endfor %}
        {% for name in labels %}
            arg_min({{ name }}, file_name) as {{ name }},
        {% endfor %}
        min(file_name) as file_name,
        count(*) as n_copies
    from {{ rows }}
    group by {{ key | join(', ') }}
{% endmacro %}
