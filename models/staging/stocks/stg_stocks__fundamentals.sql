{{ anomaly_warehouse.no_rows('fundamentals') }}
