{{ config(materialized='view') }}

-- French's factors, with one market return and one rate a date: the three-factor file's.
select
    case when factor in ('mkt_rf', 'rf') then 'market' else factor_model end as source_model,
    frequency,
    date,
    factor,
    value
from {{ ref('input_library_factors') }}
where value is not null
qualify row_number() over (
    partition by source_model, frequency, date, factor order by factor_model
) = 1
