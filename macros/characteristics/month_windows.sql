{# A window over one security's calendar months t - from_lag to t - to_lag. Counting rows would
   silently bridge gaps. #}
{% macro month_span(from_lag, to_lag=0) -%}
    {%- if not from_lag >= to_lag >= 0 -%}
        {{ exceptions.raise_compiler_error('A span of months needs from_lag >= to_lag >= 0') }}
    {%- endif -%}
    partition by security_id order by month_index
    range between {{ from_lag }} preceding and {{ to_lag }} preceding
{%- endmacro %}


{# An aggregate of a monthly value over such a span, with `option` as its second argument.
   Null unless `min_months` have a value, which by default is all of them. #}
{% macro over_months(aggregate, value, from_lag, to_lag=0, min_months=none, option=none) -%}
    {%- set span = anomaly_warehouse.month_span(from_lag, to_lag) -%}
    case
        when count({{ value }}) over ({{ span }}) >= {{ min_months or from_lag - to_lag + 1 }}
            then {{ aggregate }}({{ value }}{{ ', ' ~ option if option }}) over ({{ span }})
    end
{%- endmacro %}


{# Rounded, so that two stocks back at their old price tie whatever the order of products. #}
{% macro compound_return(from_lag, to_lag) -%}
    round({{ anomaly_warehouse.over_months('product', '1 + total_return', from_lag, to_lag) }} - 1, 12)
{%- endmacro %}


{% macro variation_coefficient(value, from_lag, to_lag, min_months) -%}
    {{ anomaly_warehouse.over_months('stddev_samp', value, from_lag, to_lag, min_months) }}
    / nullif(avg({{ value }}) over ({{ anomaly_warehouse.month_span(from_lag, to_lag) }}), 0)
{%- endmacro %}


{# For declarations: the mean return in the calendar month predicted, over these years back. #}
{% macro same_month_return(first_year, last_year) -%}
    (
        {%- for year in range(first_year, last_year + 1) %}
        {{ '+ ' if not loop.first }}months_ago(total_return, {{ 12 * year - 1 }})
        {%- endfor %}
    ) / {{ last_year - first_year + 1 }}
{%- endmacro %}


{# The mean return in the other eleven months of those years. #}
{% macro other_month_return(first_year, last_year) -%}
    (
        {%- for year in range(first_year, last_year + 1) %}
        {{ '+ ' if not loop.first }}
        {{- anomaly_warehouse.over_months('avg', 'total_return', 12 * year - 2, 12 * year - 12) }}
        {%- endfor %}
    ) / {{ last_year - first_year + 1 }}
{%- endmacro %}


{# Sets other tables of security months beside the one called `months`. #}
{% macro join_months(tables) -%}
    {%- for table in tables %}
    left join {{ table }}
        on
            months.security_id = {{ table }}.security_id
            and months.month_index = {{ table }}.month_index
    {%- endfor %}
{%- endmacro %}
