-- What Table 2 reports, for every series whose mean is tested.
with moments as (
    select
        strategy_id,
        min(month_end) as first_month_end,
        max(month_end) as last_month_end,
        cast(count(*) as integer) as n_months,
        avg(gross_return) as mean_return
    from {{ ref('regime_tested_returns') }}
    group by strategy_id
)

select
    moments.*,
    tests.t_stat as bootstrap_t_stat,
    alphas.alpha as capm_alpha,
    alphas.alpha_t_stat as capm_alpha_t_stat
from moments
inner join {{ ref('regime_mean_tests') }} as tests on moments.strategy_id = tests.strategy_id
left join {{ ref('strategy_alphas') }} as alphas
    on
        moments.strategy_id = alphas.strategy_id
        and alphas.basis = 'gross'
        and alphas.period = 'full'
        and alphas.factor_model = 'capm'
