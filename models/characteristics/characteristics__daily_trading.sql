with month_sums as (
    select
        security_id,
        month_index,
        count(volume) as n_volume_days,
        count(case when volume = 0 then 1 end) as n_idle_days,
        sum(volume) as volume,
        count(total_return / nullif(dollar_volume, 0)) as n_impact_days,
        sum(abs(total_return) / nullif(dollar_volume, 0)) as price_impact,
        case when n_volume_days >= 15 then stddev_samp(volume) end as volume_sd,
        case
            when count(corwin_schultz) >= 12 then avg(corwin_schultz + abs(corwin_schultz)) / 2
        end as high_low_estimate,
        case
            when count(quoted_half_spread) >= 15 then 2 * avg(quoted_half_spread)
        end as mean_quoted_spread
    from {{ ref('security_days') }}
    group by security_id, month_index
),

months as (
    select
        month_sums.*,
        stocks.close,
        stocks.traded_price,
        nullif(stocks.shares_outstanding, 0) as shares_outstanding
    from month_sums
    inner join {{ ref('security_months') }} as stocks
        on
            month_sums.security_id = stocks.security_id
            and month_sums.month_index = stocks.month_index
),

years as (
    select
        security_id,
        month_index,
        sum(n_impact_days) over year as n_impact_days,
        sum(price_impact) over year as price_impact,
        sum(case when shares_outstanding > 0 then n_volume_days end) over year as n_turnover_days,
        sum(case when shares_outstanding > 0 then n_idle_days end) over year as n_idle_days,
        sum(volume / shares_outstanding) over year as turnover
    from months
    window year as ({{ anomaly_warehouse.month_span(11) }})
),

turnover_days as not materialized (
    select
        days.security_id,
        days.month_index,
        days.date,
        days.volume / stocks.shares_outstanding as turnover,
        case when stocks.is_in_universe then stocks.market_cap end as weight
    from {{ ref('security_days') }} as days
    inner join {{ ref('security_months') }} as stocks
        on days.security_id = stocks.security_id and days.month_index = stocks.month_index
    where days.volume is not null and stocks.shares_outstanding > 0
),

-- Weighted by value: a sum of adjusted share counts would depend on later splits.
market_days as (
    select
        date,
        sum(weight * turnover) / sum(weight) as turnover
    from turnover_days
    where weight > 0
    group by date
),

excess_turnovers as (
    select
        turnover_days.security_id,
        turnover_days.month_index,
        list(turnover_days.turnover - market_days.turnover) as by_day
    from turnover_days
    inner join market_days on turnover_days.date = market_days.date
    group by turnover_days.security_id, turnover_days.month_index
),

abnormal as (
    select
        security_id,
        month_index,
        len(by_day) as n_latest,
        list_avg(by_day) as latest,
        sum(len(by_day)) over earlier as n_usual,
        list_median(flatten(list(by_day) over earlier)) as usual
    from excess_turnovers
    window earlier as ({{ anomaly_warehouse.month_span(9, 1) }})
),

moves as (
    select
        security_id,
        month_index,
        volume,
        (abs(total_return) + total_return) / 2 as gain,
        (abs(total_return) - total_return) / 2 as loss
    from {{ ref('security_days') }}
),

this as ({{ anomaly_warehouse.regression('moves', 'volume', ['gain', 'loss'], 1, 15) }}),

usual as (
    select * replace (month_index + 1 as month_index) from this
)

select
    months.security_id,
    months.month_index,
    {{ anomaly_warehouse.family_columns('daily_trading') }}
from months
{{ anomaly_warehouse.join_months(['years', 'abnormal', 'this', 'usual']) }}
