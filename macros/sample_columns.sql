{# The aggregates of one sample of monthly returns that the statistics and regressions read. #}
{% macro sample_columns(month_end, monthly_return) -%}
    min({{ month_end }}) as first_month_end,
    max({{ month_end }}) as last_month_end,
    cast(count(*) as integer) as n_months,
    stddev_samp({{ monthly_return }}) * sqrt(12) as annual_volatility,
    list({{ anomaly_warehouse.month_index(month_end) }}) as month_indexes,
    list({{ monthly_return }}) as returns
{%- endmacro %}
