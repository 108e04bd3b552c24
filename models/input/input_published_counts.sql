{{ anomaly_warehouse.input_table(
    'published_counts',
    ['stg_jkp__returns'],
    known_on='month_end',
    is_monthly="true",
    sealed_as='published',
) }}
