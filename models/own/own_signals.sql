{% set size = anomaly_warehouse.signal_batch_size() %}

with counted as (
    select
        signal,
        count(*) as n_values
    from {{ ref('input_own_signals') }}
    group by signal
)

select
    counted.signal,
    counted.n_values,
    cast(row_number() over by_name as integer) as signal_number,
    (signal_number - 1) // {{ size }} as batch,
    (signal_number - 1) % {{ size }} + 1 as slot,
    -- As many signals are ranked together as fit in memory with ease.
    cast(sum(counted.n_values) over by_name // 10000000 as integer) as ranking_batch,
    case
        when catalog.characteristic is not null or starts_with(counted.signal, 'signal:')
            then 'signal:' || counted.signal
        else counted.signal
    end as characteristic,
    coalesce(metadata.sign, 1) as sign,
    coalesce(metadata.stale_after_months, settings.stale_after_months) as stale_after_months,
    metadata.bottom_leg_max,
    metadata.top_leg_min,
    metadata.n_trials,
    metadata.sample_start,
    metadata.sample_end,
    metadata.published_on
from counted
cross join {{ ref('signal_settings') }} as settings
left join {{ ref('input_own_metadata') }} as metadata on counted.signal = metadata.name
left join {{ ref('characteristic_catalog') }} as catalog on counted.signal = catalog.characteristic
window by_name as (order by counted.signal)
