{{ anomaly_warehouse.input_table(
    'fundamentals',
    ['stg_stocks__fundamentals', 'stg_sharadar__fundamentals', 'stg_crsp__fundamentals'],
    known_on='coalesce(filed_on, period_end)',
    sealed_as='stocks',
) }}
