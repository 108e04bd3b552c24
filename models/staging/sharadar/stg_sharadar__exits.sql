{{ anomaly_warehouse.no_rows('exits') }}
