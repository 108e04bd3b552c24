{{ anomaly_warehouse.no_rows('own_signals') }}
