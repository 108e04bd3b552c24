{{ config(materialized='table') }}

with cut as (
    select coalesce(
        cast({{ anomaly_warehouse.text(anomaly_warehouse.as_of()) }} as date), date '9998-12-31'
    ) as last_date
)

select
    last_date,
    {{ anomaly_warehouse.month_end_of(anomaly_warehouse.last_complete_month('last_date')) }}
        as last_month_end
from cut
