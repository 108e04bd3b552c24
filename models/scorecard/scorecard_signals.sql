with coefficients as (
    select
        signal,
        min(mean_ic) filter (where horizon_months = 1) over (partition by signal) as rank_ic,
        mean_ic,
        ic_sd,
        n_months,
    from {{ ref('signal_information_coefficients') }}
    where horizon_months >= 1
    qualify
        row_number() over (partition by signal order by abs(mean_ic) desc, horizon_months asc) = 1
)

select
    signals.signal,
    signals.characteristic,
    coefficients.rank_ic,
    coefficients.mean_ic as strongest_ic,
    coefficients.ic_sd / sqrt(coefficients.n_months) as strongest_ic_error,
    cast(coefficients.n_months as double) as n_ic_months,
    twins.characteristic as nearest_characteristic,
    twins.rank_correlation,
from {{ ref('signal_catalog') }} as signals
left join coefficients on signals.signal = coefficients.signal
left join {{ ref('signal_correlations') }} as twins
    on signals.signal = twins.signal and twins.closeness = 1
