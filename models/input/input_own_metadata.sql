{{ anomaly_warehouse.stack('own_metadata', ['stg_own__metadata']) }}
