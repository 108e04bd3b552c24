-- Which sorts still pay after trading costs, and what cost would wipe each out?
-- Annual figures, over the months whose cost is known. Costs per dollar traded are in basis points.
select
    strategies.strategy_id,
    count(*) as n_months,
    12 * avg(months.gross_return) as gross_return,
    12 * avg(months.net_return) as net_return,
    sqrt(12) * avg(months.net_return) / nullif(stddev_samp(months.net_return), 0) as net_sharpe,
    avg(months.turnover) as monthly_turnover,
    1e4 * sum(months.cost) / nullif(sum(months.turnover), 0) as paid_bps,
    1e4 * sum(months.gross_return) / nullif(sum(months.turnover), 0) as break_even_bps
from {{ ref('strategy_returns') }} as months
inner join {{ ref('strategies') }} as strategies on months.strategy_id = strategies.strategy_id
where
    strategies.sort_spec = {{ anomaly_warehouse.text(var('sort_spec', 'decile_ew')) }}
    and months.net_return is not null
group by strategies.strategy_id
having count(*) >= 36
order by net_sharpe desc, strategies.strategy_id asc
