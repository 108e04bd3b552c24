{{ anomaly_warehouse.no_rows('daily_prices') }}
