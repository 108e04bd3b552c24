{% set min_days = {21: 15, 50: 40, 200: 150} %}

with month_sums as (
    select
        security_id,
        month_index,
        count(close) as n_closes,
        max(case when close is not null then struct_pack(close, date) end) as high,
        -- Bit d is set if day d had a return.
        bit_or(case when total_return is not null then cast(1 as bigint) << day(date) end)
            as return_days,
        arg_max(1 + total_return, date, 5) as last_growths
    from {{ ref('security_days') }}
    group by security_id, month_index
),

-- Each country keeps its own holidays.
dated as (
    select
        month_sums.*,
        stocks.close,
        stocks.price_date,
        bit_or(month_sums.return_days) over (partition by stocks.month_end, stocks.country)
            as trading_days
    from month_sums
    inner join {{ ref('security_months') }} as stocks
        on
            month_sums.security_id = stocks.security_id
            and month_sums.month_index = stocks.month_index
),

months as (
    select
        security_id,
        month_index,
        close,
        price_date,
        last_growths,
        -- Five trading days follow the last one that the stock missed.
        bit_count(
            trading_days >> cast(floor(log2(xor(trading_days, return_days) | 1)) + 1 as integer)
        )
        >= 5 as is_week_complete,
        case when sum(n_closes) over year >= 120 then max(high) over year end as year_high
    from dated
    window year as ({{ anomaly_warehouse.month_span(11) }})
),

last_days as (
    select
        month_index,
        max(day_index) as day_index
    from {{ ref('trading_days') }}
    group by month_index
),

-- The calendar is cut wherever a month or an average begins, so that each average is a sum of
-- whole stretches and a day is read only once.
cuts as (
    select day_index - unnest([0, {{ min_days | join(', ') }}]) as day_index from last_days
),

stretches as (
    select
        calendar.date,
        cuts.day_index as last_day_index
    from {{ ref('trading_days') }} as calendar
    asof inner join cuts on calendar.day_index <= cuts.day_index
),

stretch_sums as (
    select
        days.security_id,
        stretches.last_day_index,
        sum(days.close) as total,
        count(days.close) as n_days
    from {{ ref('security_days') }} as days
    inner join stretches on days.date = stretches.date
    group by days.security_id, stretches.last_day_index
),

ages as (
    select
        last_days.month_index,
        last_days.day_index - ages.age as last_day_index,
        ages.age
    from last_days
    cross join range({{ min_days | max }}) as ages (age)
),

averages as (
    select
        stretch_sums.security_id,
        ages.month_index,
        {% for length, needed in min_days.items() %}
            {% set count = 'sum(case when ages.age < %d then stretch_sums.n_days end)' % length %}
            case
                when {{ count }} >= {{ needed }}
                    then
                        sum(case when ages.age < {{ length }} then stretch_sums.total end)
                        / {{ count }}
            end as over_{{ length }}_days,
        {% endfor %}
    from stretch_sums
    inner join ages on stretch_sums.last_day_index = ages.last_day_index
    group by stretch_sums.security_id, ages.month_index
)

select
    months.security_id,
    months.month_index,
    {{ anomaly_warehouse.family_columns('trend') }}
from months
{{ anomaly_warehouse.join_months(['averages']) }}
