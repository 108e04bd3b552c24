select
    figures.strategy_id,
    models.n_eigenvectors,
    figures.n_months,
    figures.annual_return,
    figures.annual_volatility,
    figures.sharpe,
    figures.max_drawdown,
    figures.capm_alpha,
    figures.capm_alpha_t_stat,
    figures.ff5_umd_alpha,
    figures.ff5_umd_alpha_t_stat,
    figures.mean_turnover
from {{ ref('arbitrage_performance') }} as figures
inner join {{ ref('arbitrage_models') }} as models on figures.model = models.model
inner join {{ ref('arbitrage_models') }} as headline
    on
        headline.model = 'frictionless'
        and models.family = headline.family
        and models.universe = headline.universe
        and models.variant = headline.variant
where figures.role != 'selected' and figures.basis = 'gross' and figures.period = 'full'
order by models.n_eigenvectors, figures.strategy_id
