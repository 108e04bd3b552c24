-- A stock that still trades on a month's last day, after the evidence, may trade on: whether that
-- price was its last is not known until the next month.
with booked as (
    select
        ends.security_id,
        min(market_months.month_end) as month_end
    from {{ ref('listing_ends') }} as ends
    inner join {{ ref('market_months') }} as market_months
        on ends.evidence_month <= market_months.month_index
    left join {{ ref('priced_months') }} as prices
        on ends.security_id = prices.security_id and market_months.month_index = prices.month_index
    where not coalesce(prices.is_priced_on_last_day and prices.price_date > ends.evidence_on, false)
    group by ends.security_id
),

last_seen as (
    select
        booked.security_id,
        booked.month_end,
        max(months.month_end) filter (where months.is_in_universe) as last_formation_on,
        coalesce(
            arg_max(months.exchange, months.month_index) filter (where months.is_in_universe),
            arg_max(months.exchange, months.month_index)
        ) as exchange
    from booked
    inner join {{ ref('listed_months') }} as months
        on booked.security_id = months.security_id and booked.month_end >= months.month_end
    group by booked.security_id, booked.month_end
)

select
    ends.security_id,
    last_seen.month_end,
    ends.evidence_on,
    last_seen.last_formation_on,
    ends.exit_class,
    coalesce(ends.delisting_return, payoffs.payoff) as payoff,
    ends.delisting_return is null as is_assumed
from {{ ref('listing_ends') }} as ends
inner join last_seen on ends.security_id = last_seen.security_id
left join {{ ref('exit_payoffs') }} as payoffs
    on
        ends.exit_class = payoffs.exit_class
        and coalesce(ends.source = payoffs.source, payoffs.source is null)
        and coalesce(last_seen.exchange = payoffs.exchange, payoffs.exchange is null)
qualify
    row_number() over (
        partition by ends.security_id
        order by payoffs.exchange nulls last, payoffs.source nulls last, payoffs.payoff
    ) = 1
