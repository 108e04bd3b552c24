{# Whether a model can be queried while compiling. `dbt compile` may run before any build, but a
   build must never take a missing table for an empty one. #}
{% macro is_readable(relation) %}
    {{ return(execute and (
        flags.WHICH in ['build', 'run', 'retry'] or load_relation(relation) is not none
    )) }}
{% endmacro %}


{# The rows of a small seed or model, as dicts. #}
{% macro rows_of(relation) %}
    {% set rows = [] %}
    {% if anomaly_warehouse.is_readable(relation) %}
        {% for row in run_query('select * from ' ~ relation ~ ' order by all').rows %}
            {% do rows.append(row.dict()) %}
        {% endfor %}
    {% endif %}
    {{ return(rows) }}
{% endmacro %}
