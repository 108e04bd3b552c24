{% macro trend_characteristics() %}{{ return([]) }}{% endmacro %}
