-- A member's days, the days before them that warm its signals up, and the month of its sale.
with reach as (
    select max(greatest(days + coalesce(skip_days, 0), 63)) // 18 + 2 as warm_up_months
    from {{ ref('leaderboard_signals') }}
),

needed as (
    select distinct
        members.security_id,
        unnest(range(members.held_month_index - reach.warm_up_months, members.held_month_index + 2))
            as month_index
    from {{ ref('leaderboard_members') }} as members
    cross join reach
),

days as (
    select
        days.security_id,
        days.date,
        days.month_index,
        days.total_return,
        nullif(days.quoted_half_spread, 0) as quote,
        count(quote) over history as n_quotes,
        (1 + days.total_return) * days.midpoint_to_close / lag(days.midpoint_to_close) over history
        - 1 as midpoint_return
    from {{ ref('security_days') }} as days
    semi join needed
        on days.security_id = needed.security_id and days.month_index = needed.month_index
    window history as (
        partition by days.security_id order by days.date rows unbounded preceding
    )
),

gaps as (
    select distinct
        security_id,
        n_quotes
    from days
    where quote is null and n_quotes > 0
),

last_quotes as (
    select
        gaps.security_id,
        gaps.n_quotes,
        median(days.quote) as quote,
        max(days.date) as last_quoted_on
    from gaps
    cross join range(21) as lags (lag)
    inner join days
        on gaps.security_id = days.security_id and gaps.n_quotes - lags.lag = days.n_quotes
    where days.quote is not null
    group by gaps.security_id, gaps.n_quotes
),

estimates as (
    select
        security_id,
        {{ anomaly_warehouse.month_index('month_end') }} + 1 as month_index,
        max(half_spread) filter (where cost_model = 'main') as main_half_spread,
        max(half_spread) filter (where cost_model = 'upper') as upper_half_spread
    from {{ ref('security_spreads') }}
    group by security_id, month_end
),

quoted as (
    select
        days.* exclude (quote),
        coalesce(
            days.quote,
            case when days.date - last_quotes.last_quoted_on <= 92 then last_quotes.quote end
        ) as quote
    from days
    left join last_quotes
        on days.security_id = last_quotes.security_id and days.n_quotes = last_quotes.n_quotes
    where days.total_return is not null
)

select
    'mega_caps' as panel,
    quoted.security_id as asset,
    quoted.date,
    quoted.total_return as value,
    members.size_quintile,
    members.security_id is not null as is_member,
    coalesce(quoted.quote, estimates.main_half_spread) as main_half_spread,
    coalesce(quoted.quote, estimates.main_half_spread) as lower_half_spread,
    -- A quote is measured, so the upper model doubles it; an estimate has an upper version.
    coalesce(2 * quoted.quote, estimates.upper_half_spread) as upper_half_spread,
    quoted.midpoint_return
from quoted
left join {{ ref('leaderboard_members') }} as members
    on quoted.security_id = members.security_id and quoted.month_index = members.held_month_index
left join estimates
    on quoted.security_id = estimates.security_id and quoted.month_index = estimates.month_index
