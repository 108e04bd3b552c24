{# Months since year 0. Lags subtract from it, so they count calendar months, never rows. #}
{% macro month_index(date) -%}
    cast(year({{ date }}) * 12 + month({{ date }}) - 1 as integer)
{%- endmacro %}


{% macro month_end_of(index) -%}
    last_day(make_date(({{ index }}) // 12, ({{ index }}) % 12 + 1, 1))
{%- endmacro %}


{# The latest month whose last weekday is on or before the date. #}
{% macro last_complete_month(date) -%}
    ({{ anomaly_warehouse.month_index(
        date ~ ' + case isodow(' ~ date ~ ') when 5 then 3 when 6 then 2 else 1 end'
    ) }} - 1)
{%- endmacro %}
