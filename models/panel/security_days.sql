{% set shift = anomaly_warehouse.shift_to_reach %}
{% set edge_weight = anomaly_warehouse.edge_weight %}

with prices as (
    select
        security_id,
        date,
        total_return as vendor_return,
        adjusted_close,
        close,
        open,
        high,
        low,
        traded_price,
        volume,
        dollar_volume,
        market_cap,
        is_close_ex_dividend,
        case when ask >= bid and bid > 0 then (ask - bid) / (ask + bid) end as quoted_half_spread,
        case when ask >= bid and bid > 0 then (ask + bid) / 2 / close end as midpoint_to_close,
        coalesce(high > low and low > 0 and coalesce(volume, 1) > 0, false) as is_range_valid,
        -- EDGE also learns from a day that traded at a single price.
        case
            when
                low > 0 and high <= 8 * low and coalesce(volume, 1) > 0
                and close between low and high
                then sqrt(high * low)
        end as mid_range
    from {{ ref('input_daily_prices') }}
),

lagged as (
    select
        *,
        lag(date) over earlier as previous_date,
        lag(adjusted_close) over earlier as previous_adjusted_close,
        lag(close) over earlier as previous_close,
        lag(ln(close / mid_range)) over earlier as into_previous_close,
        lag(case when mid_range is not null then {{ edge_weight('close') }} end)
            over earlier as previous_close_weight,
        last_value(case when is_range_valid then high end ignore nulls) over earlier as last_high,
        last_value(case when is_range_valid then low end ignore nulls) over earlier as last_low
    from prices
    window earlier as (
        partition by security_id order by date rows between unbounded preceding and 1 preceding
    )
),

-- A day without a true range borrows the last one, moved until it reaches that day's close.
ranges as (
    select
        *,
        {{ anomaly_warehouse.month_index('date') }} as month_index,
        last_high + {{ shift('previous_close', 'last_high', 'last_low') }} as previous_high,
        last_low + {{ shift('previous_close', 'last_high', 'last_low') }} as previous_low,
        case
            when is_range_valid then high
            else last_high + {{ shift('close', 'last_high', 'last_low') }}
        end as today_high,
        case
            when is_range_valid then low
            else last_low + {{ shift('close', 'last_high', 'last_low') }}
        end as today_low,
        -- Without an open, the mid-range stands in and the close's bounce alone is measured.
        case when open between low and high then open else mid_range end as first_price,
        -- An unchanged price says nothing, and a leap may be an unadjusted split.
        mid_range / previous_close between 0.7 and 1 / 0.7
        and (high > low or low != previous_close)
        and date - previous_date <= 10 as is_edge_day
    from lagged
),

without_overnight_move as (
    select
        *,
        today_high + {{ shift('previous_close', 'today_high', 'today_low') }} as moved_high,
        today_low + {{ shift('previous_close', 'today_high', 'today_low') }} as moved_low
    from ranges
)

select
    security_id,
    date,
    month_index,
    case
        when month_index - {{ anomaly_warehouse.month_index('previous_date') }} > 1 then null
        else coalesce(vendor_return, adjusted_close / previous_adjusted_close - 1)
    end as total_return,
    adjusted_close,
    close,
    high,
    low,
    traded_price,
    volume,
    dollar_volume,
    market_cap,
    is_close_ex_dividend,
    quoted_half_spread,
    midpoint_to_close,
    case
        when
            date - previous_date <= 10
            and today_high <= 8 * today_low
            and previous_high <= 8 * previous_low
            and moved_low > 0
            then {{ anomaly_warehouse.corwin_schultz(
                'moved_high', 'moved_low', 'previous_high', 'previous_low'
            ) }}
    end as corwin_schultz,
    case
        when is_edge_day
            then {{ anomaly_warehouse.edge_moment(
                'coalesce(into_previous_close, 0)',
                'ln(first_price / previous_close)',
                'ln(mid_range / first_price)'
            ) }}
    end as edge_moment,
    case
        when is_edge_day
            then
                coalesce(previous_close_weight, 0)
                + case when open between low and high then {{ edge_weight('open') }} else 0 end
    end as edge_weight
from without_overnight_move
