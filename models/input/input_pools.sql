{{ anomaly_warehouse.input_table(
    'pools',
    ['stg_stocks__pools', 'stg_sharadar__pools'],
    known_on='valid_from',
) }}
