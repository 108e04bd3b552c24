{{ anomaly_warehouse.input_table(
    'security_history',
    ['stg_stocks__security_history', 'stg_sharadar__security_history', 'stg_crsp__security_history'],
    known_on='valid_from',
) }}
