-- Pastor and Stambaugh (2003), with the last regression fitted on past months only.
with last_month as (
    select
        security_id,
        month_index + 1 as month_index,
        market_cap,
        traded_price,
        coalesce(exchange in ('NYSE', 'AMEX'), false) as is_on_floor
    from {{ ref('security_months') }}
    where is_in_universe and market_cap is not null
    qualify is_on_floor or not bool_or(is_on_floor) over (partition by month_end)
),

eligible as (
    select * from last_month
    where coalesce(traded_price between 5 and 1000, true)
),

days as (
    select
        days.security_id,
        days.month_index,
        factors.day_index,
        days.total_return,
        days.total_return - factors.mkt_rf - factors.rf as relative_return,
        sign(relative_return) * days.dollar_volume as order_flow
    from {{ ref('security_days') }} as days
    inner join {{ ref('factor_days') }} as factors on days.date = factors.date
    semi join eligible
        on days.security_id = eligible.security_id and days.month_index = eligible.month_index
),

day_pairs as (
    select
        security_id,
        month_index,
        total_return,
        order_flow,
        case
            when lead(day_index) over history = day_index + 1
                then lead(relative_return) over history
        end as next_relative_return
    from days
    window history as (partition by security_id, month_index order by day_index)
),

reversals as (
    {{ anomaly_warehouse.regression(
        'day_pairs', 'next_relative_return', ['total_return', 'order_flow'],
        months=1, min_observations=16) }}
),

months as (
    select
        this.month_index,
        sum(eligible.market_cap) as market_cap,
        avg(this.slope_order_flow) as level,
        avg(this.slope_order_flow - previous.slope_order_flow) as change
    from reversals as this
    inner join eligible
        on this.security_id = eligible.security_id and this.month_index = eligible.month_index
    left join reversals as previous
        on this.security_id = previous.security_id and this.month_index = previous.month_index + 1
    where this.slope_order_flow is not null
    group by this.month_index
),

scaled as (
    select
        month_index,
        market_cap / first_value(market_cap) over (order by month_index) as growth,
        growth * level as scaled_level,
        growth * change as scaled_change
    from months
),

changes as (
    select
        'market' as security_id,
        this.month_index,
        this.scaled_change,
        previous.scaled_change as previous_change,
        previous.scaled_level as previous_level
    from scaled as this
    inner join scaled as previous on this.month_index = previous.month_index + 1
),

expanding as (
    {{ anomaly_warehouse.regression(
        'changes', 'scaled_change', ['previous_change', 'previous_level'],
        months=12 * 200, min_observations=12) }}
),

built as (
    select
        changes.month_index,
        (
            changes.scaled_change - expanding.intercept
            - expanding.slope_previous_change * changes.previous_change
            - expanding.slope_previous_level * changes.previous_level
        ) / 100 as innovation
    from changes
    inner join expanding on changes.month_index = expanding.month_index
)

select
    months.month_index,
    built.innovation as built_innovation,
    case when market.is_us then published.value end as published_innovation
from {{ ref('market_months') }} as months
cross join {{ ref('market_factor_set') }} as market
left join built on months.month_index = built.month_index
left join {{ ref('input_macro') }} as published
    on months.month_end = published.date and published.series = 'liquidity_innovation'
