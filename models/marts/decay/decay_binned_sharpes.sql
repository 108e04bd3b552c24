with points as (
    select
        family,
        is_hedged,
        'post_publication' as comparison,
        10 as n_bins,
        in_sample_sharpe,
        post_publication_sharpe as sharpe,
        discount_ratio,
    from {{ ref('decay_members') }}
    where is_replicated and discount_ratio is not null
    union all
    select
        members.family,
        members.is_hedged,
        unnest([pools.pool, pools.pool || '_adjusted']) as comparison,
        5 as n_bins,
        members.in_sample_sharpe,
        unnest([pools.sharpe, pools.adjusted_sharpe]) as sharpe,
        unnest([pools.discount_ratio, pools.simple_discount_ratio]) as discount_ratio,
    from {{ ref('decay_members') }} as members
    inner join {{ ref('decay_pool_sharpes') }} as pools
        on members.strategy_id = pools.strategy_id and members.is_hedged = pools.is_hedged
    where
        members.is_replicated
        and pools.is_liquid
        and pools.is_headline
        and pools.discount_ratio is not null
),

binned as (
    select
        *,
        -- Rounded, so that two sorts with the same returns share a bin at any thread count.
        n_bins * (rank() over (alike order by round(in_sample_sharpe, 9)) - 1)
        // count(*) over alike + 1 as bin,
    from points
    window alike as (partition by family, is_hedged, comparison)
)

select
    family,
    is_hedged,
    comparison,
    cast(bin as integer) as bin,
    cast(count(*) as integer) as n_strategies,
    avg(in_sample_sharpe) as mean_in_sample_sharpe,
    median(sharpe) as median_sharpe,
    stddev_samp(sharpe) as sharpe_sd,
    median(discount_ratio) as median_discount_ratio,
from binned
group by all
order by all
