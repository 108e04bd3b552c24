with sorts as (
    {{ anomaly_warehouse.decay_dated_sorts(ref('signal_returns'), ref('own_signals')) }}
)

select
    sorts.*,
    'value_' || signals.slot as value_column,
    cast(null as double) as leg_quantile,
    signals.batch,
    row_number() over (partition by signals.batch order by signals.slot) as slot,
from sorts
inner join {{ ref('own_signals') }} as signals on sorts.characteristic = signals.characteristic
