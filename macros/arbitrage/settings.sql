{# The var arbitrage_<name>, refused outside its bounds. It is whole if its default is. #}
{% macro arbitrage_number(name, default, least, most) %}
    {% set value = var('arbitrage_' ~ name, default) %}
    {% set is_right_kind = value is integer or (value is float and default is float) %}
    {% if not is_right_kind or not least <= value <= most %}
        {{ exceptions.raise_compiler_error(
            'arbitrage_%s must be a %s from %s to %s, not %s'
            % (name, 'number' if default is float else 'whole number', least, most, value)) }}
    {% endif %}
    {{ return(value) }}
{% endmacro %}


{% macro arbitrage_window_months() %}
    {{ return(anomaly_warehouse.arbitrage_number('window_months', 12, 3, 60)) }}
{% endmacro %}
