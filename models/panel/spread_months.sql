select
    months.security_id,
    months.month_index,
    months.month_end,
    months.is_in_universe,
    months.quoted_half_spread,
    months.n_spread_days,
    months.signed_spread_sum,
    months.floored_spread_sum,
    months.edge_moment_sum,
    months.edge_weight_sum,
    months.daily_dollar_volume,
    coalesce(
        case
            when coalesce(months.country, 'US') = 'US' then ticks.tick / months.traded_price
        end,
        0.0001
    ) as least_spread,
    -- Fifths by market cap or, for stocks without one, by dollar volume.
    ceil(5 * cume_dist() over (
        partition by months.month_index, months.market_cap is null
        order by coalesce(months.market_cap, months.dollar_volume)
    )) as size_group
from {{ ref('listed_months') }} as months
left join {{ ref('tick_sizes') }} as ticks
    on
        months.month_end between ticks.valid_from and ticks.valid_to
        and months.traded_price >= ticks.min_price and months.traded_price < ticks.max_price
