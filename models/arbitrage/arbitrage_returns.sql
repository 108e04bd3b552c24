{{ config(materialized='view') }}

{{ anomaly_warehouse.stack('returns', ['arbitrage_paths']) }}
