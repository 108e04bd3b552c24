select
    trials.family,
    trials.trial,
    'arbitrage:' || trials.family as strategy_id,
    trials.model,
    trials.selected_on,
    trials.volatility_target,
    trials.gross_cap,
    trials.band,
    trials.relative_band,
    trials.gross_sharpe,
    trials.net_sharpe,
    trials.selection_basis,
    figures.capm_alpha,
    figures.capm_alpha_t_stat,
    figures.mean_turnover,
    figures.mean_cost,
    figures.mean_gross_exposure,
    figures.mean_net_exposure,
    figures.mean_holdings,
    trials.is_selected
from {{ ref('arbitrage_trial_ranks') }} as trials
left join {{ ref('arbitrage_figures') }} as figures on trials.book_id = figures.strategy_id
order by trials.family, trials.trial
