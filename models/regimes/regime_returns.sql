{{ config(materialized='view') }}

{{ anomaly_warehouse.stack('returns', ['regime_portfolio_returns']) }}
