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
        -- Enough for 5% of a year, even of a market that trades every day.
        min(total_return, 19) as lowest_returns
    from {{ ref('days_with_factors') }}
    group by security_id, month_index
),

years as (
    select
        * exclude (lowest_returns),
        cast(sum(n_returns) over year as integer) as n_year_returns,
        list_aggregate(flatten(list(lowest_returns) over year), 'min', 19) as lowest_returns
    from months
    window year as ({{ anomaly_warehouse.month_span(11) }})
)

select
    * exclude (lowest_returns),
    -- As many days as lie at or below the interpolated fifth percentile.
    list_avg(list_slice(lowest_returns, 1, (n_year_returns - 1) // 20 + 1)) as year_tail_return
from years
