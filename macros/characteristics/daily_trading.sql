{% macro daily_trading_characteristics() %}{{ return([]) }}{% endmacro %}
