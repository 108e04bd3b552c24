{# merge_rows for large tables with few repeats: other rows pass through without being grouped.
   `suspects` is a query that narrows the search, and `matched_on` joins it to the rows. #}
{% macro merge_repeats(rows, key, values, suspects=none, matched_on=none) %}
    {% set join_suspects %}
        {% if suspects %}
            join ({{ suspects }}) as suspects on {{ matched_on }}
        {% else %}
            join (
                select {{ key | join(', ') }} from {{ rows }} group by all having count(*) > 1
            ) as suspects on
            {% for name in key %}
                given.{{ name }} is not distinct from suspects.{{ name }}{{ ' and' if not loop.last }}
            {% endfor %}
        {% endif %}
    {% endset %}
    select {{ key | join(', ') }}, "{{ values | join('", "') }}", file_name, 1 as n_copies
    from {{ rows }} as given anti {{ join_suspects }}
    union all
    {{ anomaly_warehouse.merge_rows(
        '(select * from ' ~ rows ~ ' as given semi ' ~ join_suspects ~ ')', key, values
    ) }}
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


{# One row for each security and day, at the cost of one scan. #}
{% macro merge_repeated_days(rows, summary, identifier, values) %}
    {{ anomaly_warehouse.merge_repeats(
        rows,
        [identifier, 'date'],
        values,
        suspects=anomaly_warehouse.repeated_months(summary, identifier),
        matched_on='given.' ~ identifier ~ ' = suspects.' ~ identifier
            ~ ' and suspects.month_index = ' ~ anomaly_warehouse.month_index('given.date'),
    ) }}
{% endmacro %}
