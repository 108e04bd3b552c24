with gross as (
    select
        strategy_id,
        factor_set,
    from {{ ref('strategy_samples') }}
    where basis = 'gross' and period = 'full'
),

factor_models (factor_model) as (
    values ('capm'), ('ff3'), ('ff5'), ('ff5_umd')
),

counts as (
    select
        factor_models.factor_model,
        count(gross.strategy_id) as n_strategies,
        count(gross.factor_set) as n_with_factor_set,
        count(alphas.strategy_id) as n_estimated,
    from factor_models
    left join gross on true
    left join {{ ref('strategy_alphas') }} as alphas
        on
            gross.strategy_id = alphas.strategy_id
            and factor_models.factor_model = alphas.factor_model
            and alphas.basis = 'gross' and alphas.period = 'full'
    group by factor_models.factor_model
)

select
    'performance' as area,
    factor_model || ' alphas' as item,
    n_estimated > 0 as is_available,
    format(
        '{} of {} strategies. No factors apply to the market of {}; {} share too few months '
        || 'with these factors, or the factors are absent.',
        n_estimated, n_strategies,
        n_strategies - n_with_factor_set, n_with_factor_set - n_estimated
    ) as detail,
from counts
