{{ config(materialized='view') }}

-- In the shape of strategy_samples, with the market in place of the factor set.
select
    strategies.strategy_id,
    'gross' as basis,
    'full' as period,
    strategies.market as factor_set,
    min(months.month_end) as first_month_end,
    count(*) as n_months,
    list({{ anomaly_warehouse.month_index('months.month_end') }}) as month_indexes,
    list(months.gross_return) as returns,
from {{ ref('decay_strategies') }} as strategies
inner join {{ ref('base_returns') }} as months on strategies.strategy_id = months.strategy_id
where strategies.is_dated and strategies.market is not null and months.gross_return is not null
group by strategies.strategy_id, strategies.market
