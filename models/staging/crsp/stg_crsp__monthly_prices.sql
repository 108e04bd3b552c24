{{ anomaly_warehouse.no_rows('monthly_prices') }}
