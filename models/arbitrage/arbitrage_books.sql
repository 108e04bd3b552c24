with strategies as (
    select
        'arbitrage:' || model as strategy_id,
        role,
        model,
        volatility_target,
        cast(null as double) as gross_cap,
        cast(0 as double) as band,
        cast(0 as double) as relative_band,
        0 as first_month_index
    from {{ ref('arbitrage_models') }}
    where role != 'candidate'
    union all
    select
        'arbitrage:' || family as strategy_id,
        'selected' as role,
        model,
        volatility_target,
        gross_cap,
        band,
        relative_band,
        {{ anomaly_warehouse.month_index('selected_on') }} as first_month_index
    from {{ ref('arbitrage_trial_ranks') }}
    where is_selected
)

select
    *,
    strategy_id as book_id,
    'executed' as path,
    role != 'comparison' as has_holdings
from strategies
union all
select
    * replace (0 as band, 0 as relative_band),
    strategy_id || ':target' as book_id,
    'target' as path,
    false as has_holdings
from strategies
where role != 'comparison'
