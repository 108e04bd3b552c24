{{ config(materialized='batched') }}

{{ anomaly_warehouse.sorted_portfolios(
    specs=anomaly_warehouse.rows_of(ref('sort_specs')),
    signals=anomaly_warehouse.sortable_characteristics(),
    signal_values=ref('characteristics'),
) }}
