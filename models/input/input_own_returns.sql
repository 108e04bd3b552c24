{{ anomaly_warehouse.input_table(
    'own_returns',
    ['stg_own__returns'],
    known_on='date',
    is_monthly="frequency = 'monthly'",
    sealed_as='own',
) }}
