{% set critical_value = anomaly_warehouse.regimes_critical_value(0.05) %}

with outlook as (
    select
        fits.strategy_id,
        subjects.source,
        subjects.family,
        fits.month_end,
        fits.month_end = max(fits.month_end) over (
            partition by coalesce(subjects.family, subjects.source), subjects.region
        ) as is_current,
        fits.next_regime_1_probability as regime_1_probability,
        fits.expected_return,
        {{ anomaly_warehouse.likely_regime_columns('fits') }},
        -- Two regimes fit any series. Here they beat one by BIC, which charges for five more
        -- parameters, and they last, and their intercepts differ.
        2 * (fits.log_likelihood - fits.single_regime_log_likelihood)
        > 5 * ln(greatest(fits.n_months - 1, 1))
        and least(fits.stay_probability_1, fits.stay_probability_2) > 0.5
        and abs(fits.intercept_1 - fits.intercept_2) > {{ critical_value }}
        * sqrt(pow(fits.intercept_se_1, 2) + pow(fits.intercept_se_2, 2)) as is_switching,
        fits.status
    from {{ ref('regime_sample_fits') }} as fits
    inner join {{ ref('regime_subjects') }} as subjects on fits.strategy_id = subjects.strategy_id
)

select
    strategy_id,
    source,
    family,
    month_end,
    is_current,
    is_switching,
    case when is_switching then likely_regime_t_stat > {{ critical_value }} end as is_on,
    regime_1_probability,
    expected_return,
    likely_regime,
    likely_regime_probability,
    likely_regime_t_stat
from outlook
where status = 'ok'
order by strategy_id
