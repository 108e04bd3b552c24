{% set size = anomaly_warehouse.decay_batch_size() %}

-- Only built-in sorts are read, so that new own files never rerun the work on holdings.
with sorts as (
    select
        months.strategy_id,
        catalog.characteristic,
        catalog.sign,
        catalog.leg_quantile,
        catalog.bottom_leg_max,
        catalog.top_leg_min,
        catalog.sample_start,
        catalog.sample_end,
        greatest(catalog.published_on, catalog.sample_end) as unpublished_until,
    from {{ ref('sort_returns') }} as months
    inner join {{ ref('decay_settings') }} as settings on months.sort_spec = settings.sort_spec
    inner join {{ ref('characteristic_catalog') }} as catalog
        on months.characteristic = catalog.characteristic
    where
        catalog.published_on is not null
        and months.month_end <= catalog.sample_end
        and coalesce(months.month_end >= catalog.sample_start, true)
    group by all
    having count(months.gross_return) >= min(settings.min_in_sample_months)
)

select
    *,
    {{ anomaly_warehouse.decay_spec().n }} as n_portfolios,
    top_leg_min is not null as is_discrete,
    coalesce({{ anomaly_warehouse.month_index('sample_start') }}, 0) as first_in_sample,
    {{ anomaly_warehouse.month_index('sample_end + 1') }} - 1 as last_in_sample,
    {{ anomaly_warehouse.month_index('unpublished_until + 1') }} - 1 as last_unpublished,
    -- Samples that end together share a batch, whose quantile scan can stop there.
    (row_number() over by_end - 1) // {{ size }} as batch,
    (row_number() over by_end - 1) % {{ size }} + 1 as slot,
from sorts
window by_end as (order by sample_end, characteristic)
