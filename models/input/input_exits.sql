{{ anomaly_warehouse.input_table(
    'exits',
    ['stg_stocks__exits', 'stg_sharadar__exits', 'stg_crsp__exits'],
    known_on='evidence_on',
    sealed_as='stocks',
) }}
