{{ config(materialized='view') }}

select sorts.* replace (signals.characteristic as characteristic)
from {{ ref('signal_sorts') }} as sorts
inner join {{ ref('own_signals') }} as signals
    on sorts.characteristic = cast(signals.signal_number as varchar)
where sorts.sort_spec != '{{ anomaly_warehouse.signal_size_spec().sort_spec }}'
