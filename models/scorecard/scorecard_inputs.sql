with gross as (
    select * from {{ ref('strategy_performance') }}
    where basis = 'gross' and period = 'full'
),

-- Costs count as known only if they are known for most of the history.
net as (
    select
        performance.strategy_id,
        performance.sharpe,
        least(performance.t_stat, performance.newey_west_t_stat) as t_stat,
    from {{ ref('strategy_performance') }} as performance
    inner join gross on performance.strategy_id = gross.strategy_id
    where
        performance.basis = 'net' and performance.period = 'full'
        and performance.n_months >= gross.n_months / 2 and performance.sharpe is not null
),

later as (
    select * from {{ ref('strategy_performance') }}
    where basis = 'gross' and period in ('post_sample', 'post_publication') and n_months >= 12
    qualify row_number() over (partition by strategy_id order by first_month_end desc) = 1
),

trading as (
    select
        strategy_id,
        avg(turnover) as mean_turnover,
        avg(gross_return) filter (where turnover is not null) / nullif(mean_turnover, 0)
            as return_per_trade,
        list_avg(arg_max(cost, month_end, 60) filter (where cost is not null)) as recent_cost,
    from {{ ref('strategy_returns') }}
    where gross_return is not null and coalesce(turnover, cost) is not null
    group by strategy_id
),

-- The fullest model, among those that cover most of the months that any does.
alphas as (
    select * from (
        select * from {{ ref('strategy_alphas') }}
        where basis = 'gross' and period = 'full'
        qualify n_months >= max(n_months) over (partition by strategy_id) / 2
    ) as covering
    qualify row_number() over (
        partition by strategy_id
        order by list_position(['ff5_umd', 'ff5', 'ff3', 'capm'], factor_model)
    ) = 1
),

nearest as (
    select
        strategy_id,
        arg_min(neighbour_id, rank) as nearest_strategy_id,
        arg_min(neighbour_name, rank) as nearest_anomaly,
        arg_min(correlation, rank) as nearest_correlation,
        cast(arg_min(n_months, rank) as double) as n_nearest_months,
        arg_max(spanning_alpha, rank) as spanning_alpha,
        arg_max_null(spanning_alpha_t_stat, rank) filter (where spanning_alpha is not null)
            as spanning_alpha_t_stat,
    from {{ ref('strategy_neighbours') }}
    group by strategy_id
)

select
    strategies.strategy_id,
    strategies.source,
    strategies.name,
    strategies.sort_spec,
    strategies.is_simulated,
    trials.* exclude (strategy_id),  -- noqa: RF02
    coalesce(trials.built_from, strategies.source) in ('sort', 'signal')
    and not exists (select 1 from {{ ref('security_exits') }}) as is_without_exits,
    gross.first_month_end,
    gross.last_month_end,
    coalesce(gross.n_months, 0) as n_months,
    gross.annual_return,
    gross.max_drawdown,
    gross.sharpe as gross_sharpe,
    gross.t_stat as classical_t_stat,
    gross.newey_west_t_stat,
    net.sharpe as net_sharpe,
    net.t_stat as net_t_stat,
    trading.mean_turnover as turnover,
    case when trading.return_per_trade < 0 then 0 else 1e4 * trading.return_per_trade end
        as break_even_cost_bps,
    case
        when net.sharpe is not null
            then 12 * trading.recent_cost / nullif(gross.annual_volatility, 0)
    end as cost_in_sharpe,
    alphas.factor_model,
    alphas.alpha,
    alphas.alpha_t_stat,
    later.sharpe as out_of_sample_sharpe,
    later.newey_west_t_stat as out_of_sample_t_stat,
    cast(later.n_months as double) as n_out_of_sample_months,
    forecasts.in_sample_sharpe,
    cast(forecasts.n_in_sample_months as double) as n_in_sample_months,
    forecasts.method as decay_method,
    forecasts.expected_sharpe as forecast_sharpe,
    forecasts.upper_sharpe - forecasts.lower_sharpe as forecast_width,
    nearest.* exclude (strategy_id),  -- noqa: RF02
    signals.* exclude (signal, characteristic),  -- noqa: RF02
from {{ ref('strategies') }} as strategies
inner join {{ ref('scorecard_trials') }} as trials on strategies.strategy_id = trials.strategy_id
left join gross on strategies.strategy_id = gross.strategy_id
left join net on strategies.strategy_id = net.strategy_id
left join later on strategies.strategy_id = later.strategy_id
left join trading on strategies.strategy_id = trading.strategy_id
left join alphas on strategies.strategy_id = alphas.strategy_id
left join nearest on strategies.strategy_id = nearest.strategy_id
left join {{ ref('decay_forecasts') }} as forecasts
    on strategies.strategy_id = forecasts.strategy_id
left join {{ ref('scorecard_signals') }} as signals
    on strategies.source = 'signal' and strategies.name = signals.signal
