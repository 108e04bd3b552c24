select
    months.strategy_id,
    months.month_end,
    months.filtered as filtered_regime_1_probability,
    months.filtered * fits.stay_probability_1
    + (1 - months.filtered) * (1 - fits.stay_probability_2) as next_regime_1_probability,
    months.smoothed as hindsight_smoothed_regime_1_probability
from {{ ref('regime_sample_probabilities') }} as months
inner join {{ ref('regime_sample_fits') }} as fits on months.strategy_id = fits.strategy_id
order by months.strategy_id, months.month_end
