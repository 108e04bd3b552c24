{{ config(materialized='view') }}

select
    dataset,
    region,
    vintage,
    frequency,
    weighting,
    series,
    series_position,
    unnest(dates) as date,
    unnest(returns) as value,
from {{ ref('stg_french__series') }}
where series is not null
