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
    likely_regime_t_stat > {{ anomaly_warehouse.regimes_critical_value(0.05) }} as is_on,
    regime_1_probability,
    expected_return,
    likely_regime,
    likely_regime_probability,
    likely_regime_t_stat
from outlook
where status = 'ok'
order by strategy_id
