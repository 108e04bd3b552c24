with described as (
    select * from {{ ref('own_series') }}
    where folder != 'panels'
)

{{ anomaly_warehouse.merge_rows('described', ['name'], [
    'sign', 'n_trials', 'stale_after_months', 'sample_start', 'sample_end', 'published_on',
    'bottom_leg_max', 'top_leg_min',
]) }}
