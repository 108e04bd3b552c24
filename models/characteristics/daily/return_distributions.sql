with months as (
    select
        security_id,
        month_index,
        cast(count(total_return) as integer) as n_returns,
        count(excess_return) as n_excess_returns,
        stddev_samp(excess_return) as excess_return_sd,
        max(total_return) as highest_return,
        min(total_return) as lowest_return,
        case
            when highest_return - lowest_return > 1e-10 then skewness(total_return)
        end as return_skewness,
        count(case when total_return <= 0 then 1 end) as n_without_gain,
        -- Leaving gains out halves the work on the tail.
        list(total_return) filter (where total_return < 0) as losses
    from {{ ref('days_with_factors') }}
    group by security_id, month_index
),

years as (
    select
        * exclude (n_without_gain, losses),
        cast(sum(n_returns) over year as integer) as n_year_returns,
        sum(n_without_gain) over year as n_without_gain,
        -- Enough for 5% of a year, even of a market that trades every day.
        list_aggregate(flatten(list(losses) over year), 'min', 19) as losses
    from months
    window year as ({{ anomaly_warehouse.month_span(11) }})
),

-- As many days as lie at or below the interpolated fifth percentile.
tails as (
    select
        *,
        (n_year_returns - 1) // 20 + 1 as n_worst
    from years
)

select
    * exclude (n_without_gain, losses, n_worst),
    case
        when n_without_gain >= n_worst
            then coalesce(list_sum(list_slice(losses, 1, n_worst)), 0) / n_worst
    end as year_tail_return
from tails
