with months as (
    select
        returns.*,
        rules.family,
        rules.portfolio
    from {{ ref('regime_portfolio_returns') }} as returns
    inner join {{ ref('regime_rules') }} as rules on returns.strategy_id = rules.strategy_id
),

compared as (
    select
        months.*,
        months.gross_return - benchmark.gross_return as gain_over_benchmark,
        months.gross_return - momentum.gross_return as gain_over_momentum
    from months
    left join months as benchmark
        on
            months.family = benchmark.family
            and months.month_end = benchmark.month_end
            and benchmark.portfolio = case
                when months.portfolio in ('prof', 'unprof', 'winners', 'losers') then 'benchmark'
            end
    left join months as momentum
        on
            months.family = momentum.family
            and months.month_end = momentum.month_end
            and momentum.portfolio = case months.portfolio
                when 'prof' then 'winners'
                when 'unprof' then 'losers'
                when 'prof_minus_unprof' then 'winners_minus_losers'
            end
),

moments as (
    select
        compared.strategy_id,
        cast(count(*) filter (where compared.n_long > 0) as integer) as n_invested_months,
        stddev_samp(compared.gross_return) as volatility,
        avg(compared.gross_return) filter (where compared.n_long > 0) as mean_invested_return,
        avg(compared.switching_turnover) as mean_switching_turnover,
        case
            when count(compared.cost) = count(*) then avg(compared.switching_cost)
        end as mean_switching_cost,
        case
            when count(compared.cost) = count(*) then avg(compared.gross_return - compared.cost)
        end as mean_net_return,
        {% for gain in ['gain_over_benchmark', 'gain_over_momentum'] %}
            avg(compared.{{ gain }}) as {{ gain }},
            {{ anomaly_warehouse.regimes_t_stat('compared.' ~ gain) }} as {{ gain }}_t_stat,
        {% endfor %}
    from compared
    group by compared.strategy_id
),

alphas as (
    select * from {{ ref('strategy_alphas') }}
    where period = 'full' and factor_model = 'ff5'
)

select
    rules.strategy_id,
    rules.family,
    rules.portfolio,
    rules.probability_threshold,
    rules.significance_level,
    settings.is_paper_comparable,
    statistics.first_month_end,
    statistics.last_month_end,
    statistics.n_months,
    moments.n_invested_months,
    statistics.mean_return,
    statistics.bootstrap_t_stat,
    moments.volatility,
    moments.mean_invested_return,
    moments.mean_switching_turnover,
    moments.mean_switching_cost,
    moments.mean_net_return,
    gross.alpha as ff5_alpha,
    gross.alpha_t_stat as ff5_alpha_t_stat,
    {% for factor in ['mkt_rf', 'smb', 'hml', 'rmw', 'cma'] %}
        gross.{{ factor }}_loading,
        gross.{{ factor }}_t_stat,
    {% endfor %}
    gross.r_squared,
    net.alpha as net_ff5_alpha,
    net.alpha_t_stat as net_ff5_alpha_t_stat,
    moments.gain_over_benchmark,
    moments.gain_over_benchmark_t_stat,
    moments.gain_over_momentum,
    moments.gain_over_momentum_t_stat
from {{ ref('regime_rules') }} as rules
inner join moments on rules.strategy_id = moments.strategy_id
inner join {{ ref('regime_series_statistics') }} as statistics
    on rules.strategy_id = statistics.strategy_id
left join alphas as gross on rules.strategy_id = gross.strategy_id and gross.basis = 'gross'
left join alphas as net on rules.strategy_id = net.strategy_id and net.basis = 'net'
cross join {{ ref('regimes_settings') }} as settings
order by rules.strategy_id
