select
    holdings.strategy_id,
    holdings.security_id,
    holdings.month_end,
    coalesce(now.ticker, earlier.ticker) as ticker,
    holdings.target_weight,
    holdings.drifted_weight,
    holdings.executed_weight,
    holdings.executed_weight - holdings.drifted_weight as trade,
    coalesce(members.half_spread, leavers.closing_half_spread) as half_spread
from {{ ref('arbitrage_holdings') }} as holdings
left join {{ ref('security_months') }} as now
    on holdings.security_id = now.security_id and holdings.month_index = now.month_index
left join {{ ref('security_months') }} as earlier
    on holdings.security_id = earlier.security_id and holdings.month_index - 1 = earlier.month_index
left join {{ ref('arbitrage_stocks') }} as members
    on holdings.security_id = members.security_id and holdings.month_index = members.month_index
left join {{ ref('arbitrage_stocks') }} as leavers
    on holdings.security_id = leavers.security_id and holdings.month_index - 1 = leavers.month_index
where
    holdings.month_index = (
        select max(months.month_index) from {{ ref('arbitrage_months') }} as months
    )
order by holdings.strategy_id asc, holdings.target_weight desc, holdings.security_id asc
