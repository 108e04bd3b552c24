{% macro return_characteristics() %}{{ return([]) }}{% endmacro %}
