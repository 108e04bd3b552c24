{{ config(materialized='view') }}

select
    strategies.strategy_id,
    strategies.factor_set,
    list({{ anomaly_warehouse.month_index('portfolios.month_end') }}) as month_indexes,
    list(portfolios.portfolio) as portfolios,
    list(portfolios.gross_return) as returns,
from {{ ref('strategies') }} as strategies
left join {{ ref('scorecard_signals') }} as signals
    on strategies.source = 'signal' and strategies.name = signals.signal
inner join {{ ref('portfolio_returns') }} as portfolios
    on
        coalesce(signals.characteristic, strategies.name) = portfolios.characteristic
        and strategies.sort_spec = portfolios.sort_spec
where strategies.source in ('sort', 'signal') and portfolios.gross_return is not null
group by strategies.strategy_id, strategies.factor_set
