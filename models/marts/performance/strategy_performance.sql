select
    samples.strategy_id,
    samples.basis,
    samples.period,
    samples.first_month_end,
    samples.last_month_end,
    samples.n_months,
    figures.annual_return,
    samples.annual_volatility,
    figures.sharpe,
    figures.t_stat,
    figures.newey_west_t_stat,
    figures.newey_west_lags,
    figures.max_drawdown,
from {{ ref('strategy_samples') }} as samples
inner join {{ ref('strategy_statistics') }} as figures
    on
        samples.strategy_id = figures.strategy_id
        and samples.basis = figures.basis
        and samples.period = figures.period
order by samples.strategy_id, samples.basis, samples.period
