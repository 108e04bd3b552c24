{# One day's terms of EDGE (Ardia, Guidotti and Kroencke, 2024), with its moments pooled and not
   demeaned: over any window, the squared full spread is sum(edge_moment) / sum(edge_weight).

   The arguments are log moves: from yesterday's mid-range to its close, from there to today's open,
   and from the open to today's mid-range. A bounce makes the moves into and out of a trade price
   offset each other. #}
{% macro edge_moment(into_close, overnight, out_of_open) -%}
    -8 * (
        ({{ into_close }}) * ({{ overnight }})
        + ({{ out_of_open }}) * (({{ into_close }}) + ({{ overnight }}))
    )
{%- endmacro %}


{# How many ends of the day's range are other trades than this price, and so reveal its bounce. #}
{% macro edge_weight(price) -%}
    cast({{ price }} < high as utinyint) + cast({{ price }} > low as utinyint)
{%- endmacro %}
