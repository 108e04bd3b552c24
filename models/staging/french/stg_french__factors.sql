{{ config(materialized='view') }}

with factor_files (dataset, factor_model) as (
    values
    ('F-F_Research_Data_Factors', 'ff3'),
    ('F-F_Research_Data_5_Factors_2x3', 'ff5'),
    ('F-F_Momentum_Factor', 'umd')
)

select
    factor_files.factor_model,
    library.frequency,
    library.date,
    case
        when factor_files.factor_model = 'umd' then 'umd'
        when library.series ilike 'mkt%' then 'mkt_rf'
        else lower(library.series)
    end as factor,
    library.value,
from {{ ref('stg_french__returns') }} as library
inner join factor_files on library.dataset = factor_files.dataset
where library.region = 'usa' and library.dataset like 'F-F%'
