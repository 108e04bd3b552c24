{{ config(materialized='batched') }}

{% set tables = anomaly_warehouse.sort_tables() %}
{% set signals = ref('characteristics') %}
{% set spec = anomaly_warehouse.decay_spec() %}
{% set scan = dict(spec, n=20, n_portfolios=20, tail_share=none, hold_share=none) %}
{% set sorts = anomaly_warehouse.rows_of(ref('decay_sorts')) | sort(attribute='slot') %}
{% set pools = anomaly_warehouse.rows_of(ref('decay_stock_pools')) %}

select
    '' as pool,
    false as is_scan,
    0 as batch,
    cast(0 as bigint) as stock_month,
    {% for slot in range(anomaly_warehouse.decay_batch_size()) %}
        cast(0 as utinyint) as portfolio_{{ slot + 1 }},
    {% endfor %}
where false
{% for _, batch in sorts | groupby('batch') %}
    {% set last_day = batch | map(attribute='sample_end') | max %}
    {% set early = '(from ' ~ signals ~ " where month_end < date '" ~ last_day ~ "')" %}
    {{ anomaly_warehouse.decay_holdings_batch(scan, batch, early, tables, 'universe', true) }}
    {{ anomaly_warehouse.decay_holdings_batch(spec, batch, signals, tables, 'universe', false) }}
    {% for row in pools if row.why_left_out is none %}
        {% set pooled = dict(spec, pool=row.pool) %}
        {{ anomaly_warehouse.decay_holdings_batch(pooled, batch, signals, tables, row.label, false) }}
    {% endfor %}
{% endfor %}
