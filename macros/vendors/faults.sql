{# Raises the `fault` text of the first of these relations that has a row. #}
{% macro stop_at_first_fault(relations) %}
    select cast(error(fault) as varchar) as fault
    from (
        {% for relation in relations %}
            select {{ loop.index }} as position, fault from {{ relation }}
            {{ 'union all' if not loop.last }}
        {% endfor %}
        order by position, fault
        limit 1
    )
{% endmacro %}


{# The rows of a quality model, from the CTEs `left_out` and `flagged`, which have a file_name, a
   reason, n_rows and an example. #}
{% macro count_by_reason(source) %}
    select
        '{{ source }}' as source,
        file_name,
        reason,
        action,
        cast(sum(n_rows) as bigint) as n_rows,
        'For example: ' || min(example) as detail
    from (
        select *, 'left_out' as action from left_out
        union all by name
        select *, 'flagged' as action from flagged
    )
    where n_rows > 0
    group by file_name, reason, action
{% endmacro %}
