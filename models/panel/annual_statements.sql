{{ config(materialized='view') }}

select * from {{ ref('annual_histories') }}
where is_newest
