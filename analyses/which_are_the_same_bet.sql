-- Which sorts are one bet under two names?
-- Pairs whose long-short returns have a correlation beyond 0.8, either way, over 60 months or more.
with months as (
    select
        series.strategy_id,
        series.month_end,
        series.gross_return
    from {{ ref('strategy_returns') }} as series
    inner join {{ ref('strategies') }} as strategies on series.strategy_id = strategies.strategy_id
    where
        strategies.sort_spec = {{ anomaly_warehouse.text(var('sort_spec', 'decile_ew')) }}
        and series.gross_return is not null
),

pairs as (
    select
        one.strategy_id,
        other.strategy_id as other_strategy_id,
        count(*) as n_months,
        corr(one.gross_return, other.gross_return) as correlation
    from months as one
    inner join months as other
        on one.month_end = other.month_end and one.strategy_id < other.strategy_id
    group by one.strategy_id, other.strategy_id
)

select
    strategy_id,
    other_strategy_id,
    n_months,
    correlation
from pairs
where n_months >= 60 and isfinite(correlation) and abs(correlation) > 0.8
order by abs(correlation) desc, strategy_id asc, other_strategy_id asc
