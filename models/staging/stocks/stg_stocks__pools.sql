{{ anomaly_warehouse.no_rows('pools') }}
