{{ anomaly_warehouse.input_table(
    'macro',
    ['stg_macro__series'],
    known_on='date',
    sealed_as='library',
) }}
