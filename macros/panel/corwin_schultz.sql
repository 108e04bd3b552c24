{# Corwin and Schultz (2012): the full proportional spread from two days' ranges. It can be
   negative. Today's range must already be free of the overnight move. #}
{% macro corwin_schultz(high, low, previous_high, previous_low) -%}
    {%- set beta -%}
        (pow(ln({{ high }} / {{ low }}), 2) + pow(ln({{ previous_high }} / {{ previous_low }}), 2))
    {%- endset -%}
    {%- set two_day_range -%}
        ln(greatest({{ high }}, {{ previous_high }}) / least({{ low }}, {{ previous_low }}))
    {%- endset -%}
    {#- With k = 3 - 2 sqrt(2), (sqrt(2) - 1) / k and 1 / sqrt(k) are both 1 + sqrt(2). -#}
    2 - 4 / (1 + exp((1 + sqrt(2)) * (sqrt({{ beta }}) - {{ two_day_range }})))
{%- endmacro %}


{# The least move of a range that makes it reach the price: zero if the price is inside it. #}
{% macro shift_to_reach(price, high, low) -%}
    case
        when {{ price }} > {{ high }} then {{ price }} - {{ high }}
        when {{ price }} < {{ low }} then {{ price }} - {{ low }}
        else 0
    end
{%- endmacro %}
