{% set size = anomaly_warehouse.decay_batch_size() %}

with sorts as (
    {{ anomaly_warehouse.decay_dated_sorts(ref('sort_returns'), ref('characteristic_catalog')) }}
)

select
    sorts.*,
    sorts.characteristic as value_column,
    catalog.leg_quantile,
    -- Samples that end together share a batch, whose quantile scan can stop there.
    (row_number() over by_end - 1) // {{ size }} as batch,
    (row_number() over by_end - 1) % {{ size }} + 1 as slot,
from sorts
inner join {{ ref('characteristic_catalog') }} as catalog
    on sorts.characteristic = catalog.characteristic
window by_end as (order by sorts.sample_end, sorts.characteristic)
