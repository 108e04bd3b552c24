{# rank / (N + 1) within each month, ties averaged, for the rows that have a value. #}
{% macro mid_ranks(relation, column) -%}
    select
        row_id,
        (rank() over by_value + round(cume_dist() over by_value * count(*) over whole_month))
        / (2 * count(*) over whole_month + 2) as value
    from {{ relation }}
    where {{ column }} is not null
    window
        by_value as (partition by month_end order by {{ column }}),
        whole_month as (by_value rows between unbounded preceding and unbounded following)
{%- endmacro %}


{# (first, last) month ends that cut a table into spans of about n_rows. At least one. #}
{% macro month_spans(relation, n_rows) %}
    {% set spans = [] %}
    {% if execute and load_relation(relation) %}
        {% set query %}
            select min(month_end), max(month_end)
            from (
                select month_end, sum(count(*)) over (order by month_end) // {{ n_rows }} as span
                from {{ relation }}
                group by month_end
            )
            group by span
            order by span
        {% endset %}
        {% do spans.extend(run_query(query).rows) %}
    {% endif %}
    {{ return(spans or [('1900-01-01', '1900-01-01')]) }}
{% endmacro %}
