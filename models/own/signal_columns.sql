{{ config(materialized='batched') }}

{% set size = anomaly_warehouse.signal_batch_size() %}
{% set n_signals = anomaly_warehouse.rows_of(ref('own_signals')) | length %}
{% set slots = range(1, [n_signals, size] | min + 1) %}

{% for first in range(0, n_signals or 1, size) %}
    {{ anomaly_warehouse.next_batch() if not loop.first }}
    select
        {{ loop.index0 }} as batch,
        stocks.security_id,
        stocks.month_end,
        pivoted.*
    from {{ ref('signal_stocks') }} as stocks
    left join (  -- noqa: ST05
        select  -- noqa: LT09
            stock_row,
            {% for slot in slots %}
                max(case when signal_number = {{ first + slot }} then value end)
                    as value_{{ slot }},
            {% endfor %}
        from {{ ref('signal_values') }}
        where signal_number between {{ first + 1 }} and {{ first + size }}
        group by stock_row
    ) as pivoted on stocks.stock_row = pivoted.stock_row
    where {{ n_signals > 0 }}
{% endfor %}
