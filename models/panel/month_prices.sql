with month_sums as (
    select
        security_id,
        month_index,
        max(date) as price_date,
        bit_or(cast(1 as bigint) << day(date)) as priced_days,
        arg_max_null(adjusted_close, date) as adjusted_close,
        arg_max_null(close, date) as close,
        arg_max_null(traded_price, date) as traded_price,
        arg_max_null(market_cap, date) as market_cap,
        arg_max(market_cap / close, date) as last_known_shares,
        bool_and(is_close_ex_dividend) as is_close_ex_dividend,
        product(1 + total_return) - 1 as compounded_return,
        sum(volume) as volume,
        sum(dollar_volume) as dollar_volume,
        avg(dollar_volume) as daily_dollar_volume,
        avg(quoted_half_spread) as quoted_half_spread,
        count(corwin_schultz) as n_spread_days,
        sum(corwin_schultz) as signed_spread_sum,
        sum(case when corwin_schultz < 0 then 0 else corwin_schultz end) as floored_spread_sum,
        sum(edge_moment) as edge_moment_sum,
        cast(sum(edge_weight) as integer) as edge_weight_sum
    from {{ ref('security_days') }}
    group by security_id, month_index
),

from_days as (
    select
        *,
        coalesce(lag(month_index) over history = month_index - 1, false) as is_after_priced_month,
        adjusted_close / lag(adjusted_close) over history - 1 as index_return,
        case when is_close_ex_dividend then close / lag(close) over history - 1 end as close_return
    from month_sums
    window history as (partition by security_id order by month_index)
),

from_months as (
    select
        *,
        {{ anomaly_warehouse.month_index('month_end') }} as month_index,
        coalesce(
            datediff(
                'month',
                lag(month_end) over (partition by security_id order by month_end),
                month_end
            ) > 1,
            false
        ) as is_after_gap
    from {{ ref('input_monthly_prices') }}
),

-- Where a vendor gives both frequencies, its own monthly figure wins.
merged as (
    select
        coalesce(monthly.security_id, daily.security_id) as security_id,
        coalesce(monthly.month_index, daily.month_index) as month_index,
        coalesce(daily.price_date, monthly.price_date) as price_date,
        daily.priced_days,
        coalesce(
            case when not monthly.is_after_gap then monthly.total_return end,
            case
                when daily.is_after_priced_month
                    then coalesce(daily.index_return, daily.compounded_return)
            end
        ) as total_return,
        coalesce(
            case when not monthly.is_after_gap then monthly.price_return end,
            case when daily.is_after_priced_month then daily.close_return end
        ) as price_return,
        coalesce(daily.close, monthly.close) as close,
        coalesce(monthly.traded_price, daily.traded_price) as traded_price,
        coalesce(daily.volume, monthly.volume) as volume,
        coalesce(daily.dollar_volume, monthly.dollar_volume) as dollar_volume,
        coalesce(monthly.market_cap, daily.market_cap, daily.last_known_shares * daily.close)
            as market_cap,
        coalesce(
            daily.quoted_half_spread,
            case
                when monthly.ask >= monthly.bid and monthly.bid > 0
                    then (monthly.ask - monthly.bid) / (monthly.ask + monthly.bid)
            end
        ) as quoted_half_spread,
        daily.daily_dollar_volume,
        daily.n_spread_days,
        daily.signed_spread_sum,
        daily.floored_spread_sum,
        daily.edge_moment_sum,
        daily.edge_weight_sum
    from from_days as daily
    full join from_months as monthly
        on daily.security_id = monthly.security_id and daily.month_index = monthly.month_index
)

select
    merged.*,
    market_months.month_end
from merged
inner join {{ ref('market_months') }} as market_months
    on merged.month_index = market_months.month_index
