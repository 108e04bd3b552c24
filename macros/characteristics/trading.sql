{% macro trading_characteristics() %}{{ return([]) }}{% endmacro %}
