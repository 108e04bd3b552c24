{{ anomaly_warehouse.input_table(
    'own_panels',
    ['stg_own__panels'],
    known_on='date',
    sealed_as='own',
) }}
