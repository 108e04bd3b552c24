{# rank / (N + 1), ties averaged, in a select that ends with `rank_windows`. #}
{% macro mid_rank() -%}
    (rank() over by_value + round(cume_dist() over by_value * count(*) over whole_month))
    / (2 * count(*) over whole_month + 2)
{%- endmacro %}


{% macro rank_windows(month, value) -%}
    window
        by_value as (partition by {{ month }} order by {{ value }}),
        whole_month as (by_value rows between unbounded preceding and unbounded following)
{%- endmacro %}


{# A column's rank within each month, for the rows that have a value. #}
{% macro mid_ranks(relation, column) -%}
    select
        row_id,
        {{ anomaly_warehouse.mid_rank() }} as value
    from {{ relation }}
    where {{ column }} is not null
    {{ anomaly_warehouse.rank_windows('month_end', column) }}
{%- endmacro %}


{# Several columns' ranks side by side. One narrow sort a column, joined back, is faster than many
   windows in one select; and a dozen columns at a time keep the plan small. #}
{% macro wide_ranks(source, columns) %}
    with numbered as materialized (
        select security_id, month_end, {{ columns | join(', ') }},
            cast(row_number() over () as integer) as row_id
        from {{ source }}
    )

    select
        numbered.security_id,
        numbered.month_end,
        {% for name in columns %}
            ranks_{{ loop.index }}.value as {{ name }},
        {% endfor %}
    from numbered
    {% for name in columns %}
        left join ({{ anomaly_warehouse.mid_ranks('numbered', name) }}) as ranks_{{ loop.index }}
            on numbered.row_id = ranks_{{ loop.index }}.row_id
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
