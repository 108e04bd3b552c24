{{ anomaly_warehouse.input_table(
    'library_factors',
    ['stg_french__factors'],
    known_on='date',
    is_monthly="frequency = 'monthly'",
    sealed_as='library',
) }}
