{% macro exposure_characteristics() %}{{ return([]) }}{% endmacro %}
