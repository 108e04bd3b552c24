-- The one pass over SEP and DAILY that the checks, the counts and the split factors all read.
{% set month_summary %}
    file_name,
    ticker,
    {{ anomaly_warehouse.month_index('date') }} as month_index,
    count(*) as n_rows,
    {{ anomaly_warehouse.day_mask('date') }} as days,
    max(lastupdated) as updated_on,
{% endset %}

select
    'sep' as layout,
    {{ month_summary }}
    count(*) - count(case when close > 0 and closeadj > 0 then 1 end) as n_unusable,
    count(case when closeadj > 0 and closeadj < 0.1 then 1 end) as n_coarse,
    min({{ anomaly_warehouse.sharadar_split_factor() }}) as lowest_split_factor,
    max({{ anomaly_warehouse.sharadar_split_factor() }}) as highest_split_factor,
    min(case when close > 0 and closeunadj > 0 then date end) as first_date
from {{ ref('sharadar_sep') }}
group by all

union all by name

select
    'daily' as layout,
    {{ month_summary }}
    count(*) - count(case when marketcap > 0 then 1 end) as n_unusable,
    max(marketcap) as highest_market_cap
from {{ ref('sharadar_daily') }}
group by all
