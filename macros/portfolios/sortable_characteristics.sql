{# The declarations of the characteristics that have values. Prices alone give a third of them,
   and sorting the empty ones would cost as much as the rest. #}
{% macro sortable_characteristics() %}
    {% set relation = ref('characteristics') %}
    {% if not anomaly_warehouse.is_readable(relation) %}
        {{ return([]) }}
    {% endif %}
    {% set counts = run_query('select count(columns(*)) from ' ~ relation).rows[0] %}
    {% set sortable = [] %}
    {% for entry in anomaly_warehouse.characteristics() if counts.get(entry.name) %}
        {% do sortable.append(entry) %}
    {% endfor %}
    {{ return(sortable) }}
{% endmacro %}
