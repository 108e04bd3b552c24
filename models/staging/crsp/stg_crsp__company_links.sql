{{ anomaly_warehouse.no_rows('company_links') }}
