{{ config(materialized='batched') }}

{% set characteristics = ref('characteristics') %}

{% call(batch) anomaly_warehouse.decay_stored_holdings(ref('decay_sorts')) -%}
{{ characteristics }}
{% endcall %}
