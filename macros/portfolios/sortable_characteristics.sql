{# The declarations of the characteristics that have values. Prices alone give a third of them,
   and sorting the empty ones would cost as much as the rest. #}
{% macro sortable_characteristics() %}
    {% set names = anomaly_warehouse.rows_of(ref('characteristic_counts'))
        | selectattr('n_values') | map(attribute='characteristic') | list %}
    {{ return(anomaly_warehouse.characteristics() | selectattr('name', 'in', names) | list if names else []) }}
{% endmacro %}
