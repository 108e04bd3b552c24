{{ anomaly_warehouse.input_table(
    'daily_prices',
    ['stg_stocks__daily_prices', 'stg_sharadar__daily_prices', 'stg_crsp__daily_prices'],
    known_on='date',
    sealed_as='stocks',
) }}
