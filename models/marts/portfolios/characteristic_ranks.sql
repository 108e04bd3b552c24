{{ config(materialized='batched') }}

{% set ranked = anomaly_warehouse.sortable_characteristics() | map(attribute='name') | list %}
{% set names = anomaly_warehouse.characteristics() | map(attribute='name') | list %}

-- One sort per characteristic, joined back, is faster than many windows in one select.
{% for first, last in anomaly_warehouse.month_spans(ref('characteristics'), n_rows=200000) %}
    {{ anomaly_warehouse.next_batch() if not loop.first }}
    select * from (
        with span as materialized (
            select
                *,
                cast(row_number() over () as integer) as row_id
            from {{ ref('characteristics') }}
            where month_end between date '{{ first }}' and date '{{ last }}'
        )

        select
            span.security_id,
            span.month_end,
            {% for name in names %}
                {{ 'rank_' ~ name ~ '.value' if name in ranked else 'cast(null as double)' }}
                    as {{ name }},
            {% endfor %}
        from span
        {% for name in ranked %}
            left join ({{ anomaly_warehouse.mid_ranks('span', name) }}) as rank_{{ name }}
                on span.row_id = rank_{{ name }}.row_id
        {% endfor %}
    ) as ranks
{% endfor %}
