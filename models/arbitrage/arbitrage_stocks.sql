with spreads as (
    select
        spreads.security_id,
        {{ anomaly_warehouse.month_index('spreads.month_end') }} as month_index,
        spreads.half_spread
    from {{ ref('security_spreads') }} as spreads
    inner join {{ ref('arbitrage_settings') }} as settings
        on spreads.cost_model = settings.cost_model
),

-- A loss that is only assumed hits longs, and does not pay shorts.
exits as (
    select
        exits.security_id,
        exits.last_formation_on,
        {{ anomaly_warehouse.month_index('exits.month_end') }} as month_index,
        exits.payoff,
        exits.is_assumed and exits.payoff < 0 as is_assumed_loss,
        coalesce(prices.total_return, 0) as return_before_payoff
    from {{ ref('security_exits') }} as exits
    left join {{ ref('priced_months') }} as prices
        on exits.security_id = prices.security_id and exits.month_end = prices.month_end
),

-- The square-root law: trading q costs coefficient x daily volatility x sqrt(q / daily volume)
-- of q. `impact` is that share for a trade as large as the fund.
members as (
    select
        screens.*,
        settings.fund_size,
        settings.impact_coefficient * stocks.total_volatility_1m * sqrt(
            settings.fund_size / nullif(greatest(prices.daily_dollar_volume, 0), 0)
        ) as impact
    from {{ ref('arbitrage_screens') }} as screens
    cross join {{ ref('arbitrage_settings') }} as settings
    inner join {{ ref('characteristics') }} as stocks
        on screens.security_id = stocks.security_id and screens.month_end = stocks.month_end
    inner join {{ ref('priced_months') }} as prices
        on screens.security_id = prices.security_id and screens.month_end = prices.month_end
    where screens.is_in_all or screens.is_in_nyse
),

usual as (
    select
        month_index,
        median(impact) as impact
    from members
    group by month_index
)

select
    members.month_index,
    members.security_number,
    members.security_id,
    members.is_in_all,
    members.is_in_nyse,
    formed_spreads.half_spread,
    case
        when members.fund_size = 0 then 0
        else coalesce(members.impact, usual.impact)
    end as impact,
    -- The rest is known only later. It pays for a book, and never chooses one.
    coalesce(held_spreads.half_spread, formed_spreads.half_spread) as closing_half_spread,
    coalesce(held.total_return, 0) as long_return,
    case
        when exits.is_assumed_loss and exits.month_index = members.month_index + 1
            then exits.return_before_payoff
        else long_return
    end as short_return,
    case
        when
            exits.last_formation_on = members.month_end
            and exits.month_index > members.month_index + 1
            then exits.month_index
    end as late_month_index,
    case when late_month_index is not null then exits.payoff end as long_late_payoff,
    case
        when late_month_index is not null then if(exits.is_assumed_loss, 0, exits.payoff)
    end as short_late_payoff
from members
inner join usual on members.month_index = usual.month_index
left join {{ ref('security_months') }} as held
    on members.security_id = held.security_id and members.month_index + 1 = held.month_index
left join spreads as formed_spreads
    on
        members.security_id = formed_spreads.security_id
        and members.month_index = formed_spreads.month_index
left join spreads as held_spreads
    on
        members.security_id = held_spreads.security_id
        and members.month_index + 1 = held_spreads.month_index
left join exits on members.security_id = exits.security_id
order by members.month_index, members.security_number
