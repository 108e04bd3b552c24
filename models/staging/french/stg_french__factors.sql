{{ config(materialized='view') }}

with factor_files (dataset, factor_model, factors) as (
    values
    ('F-F_Research_Data_Factors', 'ff3', ['mkt_rf', 'smb', 'hml', 'rf']),
    ('F-F_Research_Data_5_Factors_2x3', 'ff5', ['mkt_rf', 'smb', 'hml', 'rmw', 'cma', 'rf']),
    ('F-F_Momentum_Factor', 'umd', ['umd'])
),

library as (
    select
        dataset,
        frequency,
        date,
        value,
        case regexp_replace(lower(series), '[\s_.-]', '', 'g')
            when 'mktrf' then 'mkt_rf'
            when 'mom' then 'umd'
            else lower(series)
        end as factor,
    from {{ ref('stg_french__returns') }}
    where region = 'usa' and dataset like 'F-F%'
)

select
    factor_files.factor_model,
    library.frequency,
    library.date,
    library.factor,
    library.value,
from library
inner join factor_files
    on
        library.dataset = factor_files.dataset
        and list_contains(factor_files.factors, library.factor)
