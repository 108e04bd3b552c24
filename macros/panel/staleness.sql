{# The last month_index in which a statement may be used. #}
{% macro usable_through(period_end, frequency) -%}
    ({{ anomaly_warehouse.month_index(period_end) }}
        + case when {{ frequency }} = 'annual' then 18 else 9 end)
{%- endmacro %}
