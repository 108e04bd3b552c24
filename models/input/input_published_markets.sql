{{ anomaly_warehouse.input_table(
    'published_markets',
    ['stg_jkp__markets'],
    known_on='month_end',
    is_monthly="true",
    sealed_as='published',
) }}
