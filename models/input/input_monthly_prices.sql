{{ anomaly_warehouse.input_table(
    'monthly_prices',
    ['stg_crsp__monthly_prices'],
    known_on='month_end',
    is_monthly="true",
    sealed_as='stocks',
) }}
