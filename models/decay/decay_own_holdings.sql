{{ config(materialized='batched') }}

{% set columns = ref('signal_columns') %}

{% call(batch) anomaly_warehouse.decay_stored_holdings(ref('decay_own_sorts')) -%}
{{ anomaly_warehouse.signal_batch(columns, batch) }}
{% endcall %}
