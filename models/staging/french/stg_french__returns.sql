{{ anomaly_warehouse.no_rows('library_returns') }}
