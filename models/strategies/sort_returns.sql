select
    'sort:' || sort_spec || ':' || characteristic as strategy_id,
    *
from (
    {{ anomaly_warehouse.long_short(
        ref('characteristic_portfolios'), ref('characteristic_catalog')
    ) }}
) as long_short
