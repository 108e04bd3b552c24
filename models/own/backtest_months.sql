{# The longest closures of a large market, for the lunar new year, leave this between two days. #}
{% set longest_gap_days = 11 %}

with days as (
    select
        name,
        date,
        value,
        coalesce(date - lag(date) over in_time <= {{ longest_gap_days }}, false) as is_continuing,
        coalesce(lead(date) over in_time - date <= {{ longest_gap_days }}, false) as is_continued,
        -- No market trades on New Year's Day, or on the Monday that stands in for it.
        cast(date_trunc('month', date) as date) + case
            when month(date) != 1 then 0
            when isodow(date_trunc('month', date)) = 7 then 2
            else 1
        end as opens_on,
        date <= opens_on + case isodow(opens_on) when 6 then 2 when 7 then 1 else 0 end
            as is_first_weekday,
        {{ anomaly_warehouse.month_index('date') }}
        = {{ anomaly_warehouse.last_complete_month('date') }} as is_last_weekday
    from {{ ref('input_own_returns') }}
    where frequency = 'daily' and value is not null
    window in_time as (partition by name order by date)
)

select
    name,
    last_day(date) as month_end,
    product(1 + value) - 1 as value,
    bool_and((is_continuing or is_first_weekday) and (is_continued or is_last_weekday)) as is_whole,
    count(*) as n_rows
from days
group by name, last_day(date)
union all
select
    name,
    date as month_end,
    value,
    true as is_whole,
    1 as n_rows
from {{ ref('input_own_returns') }}
where frequency = 'monthly' and value is not null
