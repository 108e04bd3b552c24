{{ anomaly_warehouse.no_rows('analysts') }}
