{{ anomaly_warehouse.no_rows('portfolios') }}
