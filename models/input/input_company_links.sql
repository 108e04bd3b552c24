{{ anomaly_warehouse.input_table(
    'company_links',
    ['stg_crsp__company_links'],
    known_on='valid_from',
) }}
