{{ config(materialized='view') }}

select * from {{ ref('stg_osap__strategies') }}
union all by name
select * from {{ ref('stg_jkp__strategies') }}
