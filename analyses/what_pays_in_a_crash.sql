-- Which strategies pay in the market's worst months, and which lose with it?
-- Mean monthly returns before costs. The worst are the lowest tenth of each strategy's own months.
with months as (
    select
        series.strategy_id,
        series.gross_return,
        market.mkt_rf,
        market.mkt_rf <= quantile_cont(market.mkt_rf, 0.1) over (partition by series.strategy_id)
            as is_worst
    from {{ ref('strategy_returns') }} as series
    inner join {{ ref('strategies') }} as strategies on series.strategy_id = strategies.strategy_id
    inner join {{ ref('factor_returns') }} as market
        on strategies.factor_set = market.factor_set and series.month_end = market.month_end
    where
        market.factor_model = 'capm'
        and series.gross_return is not null
        and (
            strategies.sort_spec is null
            or strategies.sort_spec = {{ anomaly_warehouse.text(var('sort_spec', 'decile_ew')) }}
        )
)

select
    strategy_id,
    count(*) filter (where is_worst) as n_worst_months,
    avg(mkt_rf) filter (where is_worst) as market_in_worst_months,
    avg(gross_return) filter (where is_worst) as return_in_worst_months,
    avg(gross_return) filter (where not is_worst) as return_in_other_months
from months
group by strategy_id
having count(*) >= 60
order by return_in_worst_months desc, strategy_id asc
