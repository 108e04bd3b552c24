-- Which strategies keep an alpha once the usual factors are taken out?
-- Before costs, over all months, those of a paper's own sample too. The best of hundreds looks
-- good by luck: strategy_scorecard allows for that.
select
    alphas.strategy_id,
    alphas.n_months,
    12 * alphas.alpha as annual_alpha,
    alphas.alpha_t_stat,
    alphas.r_squared,
    alphas.mkt_rf_loading,
    alphas.smb_loading,
    alphas.hml_loading,
    alphas.umd_loading
from {{ ref('strategy_alphas') }} as alphas
inner join {{ ref('strategies') }} as strategies on alphas.strategy_id = strategies.strategy_id
where
    alphas.basis = 'gross'
    and alphas.period = 'full'
    and alphas.factor_model = {{ anomaly_warehouse.text(var('factor_model', 'ff5_umd')) }}
    and (
        strategies.sort_spec is null
        or strategies.sort_spec = {{ anomaly_warehouse.text(var('sort_spec', 'decile_ew')) }}
    )
order by alphas.alpha_t_stat desc, alphas.strategy_id asc
