{{ anomaly_warehouse.no_rows('strategies') }}
