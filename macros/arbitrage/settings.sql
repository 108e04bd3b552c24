{% macro arbitrage_window_months() %}
    {{ return(anomaly_warehouse.bounded_var('arbitrage_window_months', 12, 3, 60)) }}
{% endmacro %}
