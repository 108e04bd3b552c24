{# Aggregates over the rows of one 2x3 sort. `portfolio` is 1 to 3 for small stocks from low to
   high, and 4 to 6 for big ones. Null unless all six have a return. #}
{% macro small_minus_big(portfolio, return) -%}
    case
        when count({{ portfolio }}) = 6
            then sum({{ return }} * sign(3.5 - {{ portfolio }})) / 3
    end
{%- endmacro %}


{% macro high_minus_low(portfolio, return) -%}
    case
        when count({{ portfolio }}) = 6
            then sum({{ return }} * (({{ portfolio }} - 1) % 3 - 1)) / 2
    end
{%- endmacro %}
