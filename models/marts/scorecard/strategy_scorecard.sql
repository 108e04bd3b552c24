select
    inputs.strategy_id,
    inputs.source,
    inputs.name,
    inputs.sort_spec,
    inputs.is_simulated,
    verdicts.verdict,
    verdicts.verdict_label,
    verdicts.verdict_text,
    verdicts.is_winner,
    verdicts.is_suspected_leak,
    inputs.first_month_end,
    inputs.last_month_end,
    inputs.n_months,
    inputs.gross_sharpe,
    inputs.net_sharpe,
    inputs.annual_return,
    inputs.max_drawdown,
    inputs.factor_model,
    inputs.alpha,
    inputs.alpha_t_stat,
    inputs.turnover,
    inputs.break_even_cost_bps,
    verdicts.t_stat,
    verdicts.p_value,
    inputs.test_family,
    inputs.n_trials,
    verdicts.holm_p_value,
    verdicts.by_p_value,
    verdicts.deflated_sharpe,
    verdicts.shrunk_sharpe,
    inputs.out_of_sample_sharpe,
    verdicts.decay_adjusted_sharpe,
    verdicts.decay_method,
    verdicts.expected_sharpe,
    verdicts.expected_sharpe_lower,
    verdicts.expected_sharpe_upper,
    settings.interval_level,
    settings.horizon_months,
    verdicts.expected_net_sharpe,
    case
        when not regimes.is_switching then 'no_call'
        when regimes.is_on then 'on'
        when not regimes.is_on then 'off'
    end as current_regime,
    regimes.regime_1_probability,
    inputs.nearest_strategy_id,
    inputs.nearest_anomaly,
    inputs.nearest_correlation,
    inputs.spanning_alpha,
    inputs.spanning_alpha_t_stat,
    inputs.rank_ic,
from {{ ref('scorecard_inputs') }} as inputs
inner join {{ ref('scorecard_verdicts') }} as verdicts on inputs.strategy_id = verdicts.strategy_id
cross join {{ ref('scorecard_settings') }} as settings
left join {{ ref('regime_outlook') }} as regimes
    on inputs.strategy_id = regimes.strategy_id and regimes.is_current
order by inputs.strategy_id
