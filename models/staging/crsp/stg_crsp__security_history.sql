{{ anomaly_warehouse.no_rows('security_history') }}
