-- depends_on: {{ ref('crsp_faults') }}
-- The one pass over the stock files that the later steps and the counts all read.
with months as (
    select
        file_name,
        layout,
        cast(permno as integer) as permno,
        {{ anomaly_warehouse.month_index('date') }} as month_index,
        count(*) as n_rows,
        {{ anomaly_warehouse.day_mask('date') }} as days,
        count(*) - count(case when prc != 0 or ret >= -1 then 1 end) as n_unusable,
        count(case when prc != 0 then 1 end) as n_priced,
        count(case when prc != 0 then {{ anomaly_warehouse.crsp_split_factor() }} end)
            as n_with_factor,
        max(permco) as permco
    from {{ ref('crsp_stocks') }}
    group by all
)

select
    *,
    case
        when layout = 'ciz_daily' then 'daily'
        -- A legacy file is daily if any of its stocks has two dates in one month.
        when layout = 'siz_stock' and max(bit_count(days)) over (partition by file_name) > 1
            then 'daily'
        else 'monthly'
    end as frequency
from months
