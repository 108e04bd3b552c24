{{ config(materialized='batched') }}

{% set ranked = anomaly_warehouse.sortable_characteristics() | map(attribute='name') | list %}
{% set names = anomaly_warehouse.characteristics() | map(attribute='name') | list %}

{% for first, last in anomaly_warehouse.month_spans(ref('characteristics'), n_rows=300000) %}
    {% set span -%}
        {{ ref('characteristics') }} where month_end between date '{{ first }}' and date '{{ last }}'
    {%- endset %}
    {{ anomaly_warehouse.next_batch() if not loop.first }}
    select
        security_id,
        month_end,
        {% for name in names %}
            {{ name if name in ranked else 'cast(null as double) as ' ~ name }},
        {% endfor %}
    from (select security_id, month_end from {{ span }}) as stocks  -- noqa: LT09, AL04
    {% for some in ranked | batch(12) %}
        inner join ({{ anomaly_warehouse.wide_ranks(span, some) }}) as ranks_{{ loop.index }}
            using (security_id, month_end)  -- noqa: ST07
    {% endfor %}
{% endfor %}
