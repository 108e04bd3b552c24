{{ anomaly_warehouse.no_rows('macro') }}
