{# rank / (N + 1) with ties averaged, given N and a window `by_value` over one month's values. #}
{% macro mid_rank(n) -%}
    (rank() over by_value + round(cume_dist() over by_value * {{ n }})) / (2 * {{ n }} + 2)
{%- endmacro %}


{# Several columns' ranks side by side. One narrow sort a column, joined back, is faster than many
   windows in one select; and a dozen columns at a time keep the plan small. #}
{% macro wide_ranks(source, columns) %}
    with counts as (
        select
            month_end,
            -- A shorter key to sort by.
            cast(row_number() over () as smallint) as month_number,
            {% for name in columns %}
                cast(count({{ name }}) as integer) as n_{{ loop.index }},
            {% endfor %}
        from {{ source }}
        group by month_end
    ),

    numbered as materialized (
        select *, cast(row_number() over () as integer) as row_id
        from (select security_id, month_end, {{ columns | join(', ') }} from {{ source }}) as stocks
        inner join counts using (month_end)
    )

    select
        numbered.security_id,
        numbered.month_end,
        {% for name in columns %}
            ranks_{{ loop.index }}.value as {{ name }},
        {% endfor %}
    from numbered
    {% for name in columns %}
        left join (
            select row_id, {{ anomaly_warehouse.mid_rank('n_' ~ loop.index) }} as value
            from numbered
            where {{ name }} is not null
            window by_value as (partition by month_number order by {{ name }})
        ) as ranks_{{ loop.index }} on numbered.row_id = ranks_{{ loop.index }}.row_id
    {% endfor %}
{% endmacro %}


{# (first, last) month ends that cut a table into spans of about n_rows. At least one. #}
{% macro month_spans(relation, n_rows) %}
    {% set spans = [] %}
    {% if anomaly_warehouse.is_readable(relation) %}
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
