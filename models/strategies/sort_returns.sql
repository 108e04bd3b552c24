{{ anomaly_warehouse.no_rows('returns') }}
