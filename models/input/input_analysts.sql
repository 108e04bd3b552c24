{{ anomaly_warehouse.input_table(
    'analysts',
    ['stg_stocks__analysts'],
    known_on='date',
    sealed_as='stocks',
) }}
