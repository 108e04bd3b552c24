{{ anomaly_warehouse.input_table(
    'returns',
    ['stg_osap__returns', 'stg_jkp__returns'],
    known_on='month_end',
    is_monthly="true",
    sealed_as='published',
) }}
