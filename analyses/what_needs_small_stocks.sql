-- Which signals earn much less once small stocks no longer count as much as large ones?
-- The same 30% tails in the same months, with equal and with value weights. Annual, before costs.
with months as (
    select
        strategies.source,
        strategies.name,
        series.month_end,
        max(series.gross_return) filter (where strategies.sort_spec = 'tails30_ew') as by_count,
        max(series.gross_return) filter (where strategies.sort_spec = 'tails30_vw') as by_value
    from {{ ref('strategy_returns') }} as series
    inner join {{ ref('strategies') }} as strategies on series.strategy_id = strategies.strategy_id
    where strategies.sort_spec in ('tails30_ew', 'tails30_vw')
    group by strategies.source, strategies.name, series.month_end
)

select
    source,
    name,
    count(*) as n_months,
    12 * avg(by_count) as equal_weight_return,
    12 * avg(by_value) as value_weight_return,
    sqrt(count(*)) * avg(by_count - by_value) / nullif(stddev_samp(by_count - by_value), 0)
        as difference_t_stat
from months
where by_count is not null and by_value is not null
group by source, name
having count(*) >= 36
order by difference_t_stat desc, source asc, name asc
