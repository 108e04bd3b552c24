{% macro daily_risk_characteristics() %}{{ return([]) }}{% endmacro %}
