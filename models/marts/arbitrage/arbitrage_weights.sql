select
    strategy_id,
    security_id,
    month_end,
    target_weight,
    executed_weight
from {{ ref('arbitrage_holdings') }}
where target_weight != 0 or executed_weight != 0
