{{ anomaly_warehouse.input_table(
    'own_signals',
    ['stg_own__signals'],
    known_on='known_on',
    sealed_as='own',
) }}
