with measured as (
    select * from {{ anomaly_warehouse.decay_with_own('pool_measures') }}
    union all by name
    select * from {{ ref('decay_regional_sharpes') }}
),

compared as (
    select
        pools.*,
        decay.family,
        decay.is_replicated,
        pools.pool in ('liquid_1000', 'liquid_500') as is_liquid,
        home.sharpe as home_sharpe,
        home.n_stocks as home_n_stocks,
        home.limit_sharpe as home_limit_sharpe,
        pools.sharpe * sqrt(home.n_stocks / pools.n_stocks) as adjusted_sharpe,
        pools.period = case
            when pools.pool = home.pool then 'post_publication'
            when is_liquid then 'in_sample'
            else 'full'
        end as is_headline,
        home.sharpe > 0
        and home.n_months >= settings.min_in_sample_months
        and pools.n_months >= settings.min_later_months as has_ratio,
    from measured as pools
    inner join measured as home
        on
            pools.strategy_id = home.strategy_id
            and pools.is_hedged = home.is_hedged
            and home.period = 'in_sample'
            and home.pool = if(starts_with(home.strategy_id, 'jkp:'), 'usa', 'universe')
    inner join {{ ref('strategy_decay') }} as decay
        on pools.strategy_id = decay.strategy_id and pools.is_hedged = decay.is_hedged
    cross join {{ ref('decay_settings') }} as settings
)

select
    strategy_id,
    is_hedged,
    pool,
    period,
    family,
    is_replicated,
    is_liquid,
    is_headline,
    n_months,
    n_stocks,
    sharpe,
    adjusted_sharpe,
    limit_sharpe,
    home_n_stocks,
    home_sharpe,
    home_limit_sharpe,
    case when has_ratio then sharpe / home_sharpe end as discount_ratio,
    case when has_ratio then adjusted_sharpe / home_sharpe end as simple_discount_ratio,
    case when has_ratio and home_limit_sharpe > 0 then limit_sharpe / home_limit_sharpe end
        as two_step_discount_ratio,
from compared
order by strategy_id, is_hedged, pool, period
