{{ config(materialized='view') }}

{{ anomaly_warehouse.stack('strategies', ['builtin_strategies', 'own_strategies']) }}
