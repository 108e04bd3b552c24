-- What do all the characteristics earn together, and how much of it is left after trading?
-- Annual figures, over the months whose cost is known. A selected book has only its holdout.
select
    strategy_id,
    min(month_end) as first_month_end,
    count(*) as n_months,
    12 * avg(target_return) as target_return,
    12 * avg(target_return - gross_return) as lost_to_band,
    12 * avg(cost) as lost_to_costs,
    12 * avg(net_return) as net_return,
    sqrt(12) * avg(net_return) / nullif(stddev_samp(net_return), 0) as net_sharpe,
    avg(turnover) as monthly_turnover
from {{ ref('arbitrage_paths') }}
where role != 'comparison' and net_return is not null
group by strategy_id
having count(*) >= 12
order by strategy_id
