-- Which holdings lost the money in a bad month, and which filings were they bought on?
-- By default, the worst month of arbitrage:frictionless; `month` is YYYY-MM. The contributions add
-- up to the month's return before costs, apart from interest on any net exposure.
{% set strategy = anomaly_warehouse.text(var('strategy_id', 'arbitrage:frictionless')) %}
{% set month = anomaly_warehouse.text(var('month', none)) %}
with chosen as (
    select
        strategy_id,
        month_end,
        gross_return
    from {{ ref('arbitrage_paths') }}
    where
        strategy_id = {{ strategy }}
        and gross_return is not null
        and ({{ month }} is null or strftime(month_end, '%Y-%m') = left({{ month }}, 7))
    order by gross_return, month_end
    limit 1
),

positions as (
    select
        weights.security_id,
        weights.month_end as formed_on,
        weights.executed_weight,
        last_day(weights.month_end + 1) as held_month_end,
        exits.month_end as exit_month_end,
        exits.exit_class,
        exits.last_formation_on,
        coalesce(held.total_return, 0) as total_return,
        exits.payoff,
        -- An assumed loss does not pay a short.
        weights.executed_weight < 0 and exits.is_assumed and exits.payoff < 0 as is_unpaid
    from {{ ref('arbitrage_weights') }} as weights
    inner join chosen on weights.strategy_id = chosen.strategy_id
    left join {{ ref('security_months') }} as held
        on
            weights.security_id = held.security_id
            and last_day(weights.month_end + 1) = held.month_end
    left join {{ ref('security_exits') }} as exits
        on weights.security_id = exits.security_id and chosen.month_end = exits.month_end
    where weights.executed_weight != 0
),

-- Last month's book, and earlier positions whose exit was booked only now.
earned as (
    select
        positions.*,
        chosen.month_end,
        chosen.gross_return as book_return,
        case
            when positions.held_month_end < chosen.month_end
                then (1 + positions.total_return) * if(positions.is_unpaid, 0, positions.payoff)
            when positions.is_unpaid then (1 + positions.total_return) / (1 + positions.payoff) - 1
            else positions.total_return
        end as stock_return
    from positions
    inner join chosen
        on
            positions.held_month_end = chosen.month_end
            or positions.formed_on = positions.last_formation_on
)

select
    earned.month_end,
    earned.book_return,
    earned.security_id,
    formed.ticker,
    earned.formed_on,
    earned.executed_weight,
    earned.stock_return,
    earned.executed_weight * earned.stock_return as contribution,
    earned.exit_class,
    formed.market_cap,
    members.period_end as fiscal_year_end,
    members.filed_on
from earned
inner join {{ ref('security_months') }} as formed
    on earned.security_id = formed.security_id and earned.formed_on = formed.month_end
inner join {{ ref('arbitrage_members') }} as members
    on earned.security_id = members.security_id and earned.formed_on = members.month_end
order by contribution, earned.security_id
