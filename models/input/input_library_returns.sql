{{ anomaly_warehouse.input_table(
    'library_returns',
    ['stg_french__returns'],
    known_on='date',
    is_monthly="frequency = 'monthly'",
    sealed_as='library',
) }}
