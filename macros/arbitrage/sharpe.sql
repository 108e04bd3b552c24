{# The annual Sharpe ratio that a choice is made by. Rounded, so that noise never breaks a tie. #}
{% macro arbitrage_sharpe(monthly_return) -%}
    case
        when stddev_samp({{ monthly_return }}) > 1e-12
            then round(sqrt(12) * avg({{ monthly_return }}) / stddev_samp({{ monthly_return }}), 10)
    end
{%- endmacro %}
