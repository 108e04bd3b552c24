{{ config(materialized='view') }}

{{ anomaly_warehouse.stack('returns', ['builtin_returns', 'own_returns']) }}
