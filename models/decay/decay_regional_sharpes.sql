-- Each JKP factor in each region, under the name of its US series of the same weighting.
with counts as (
    select * from {{ ref('input_published_counts') }}
),

homes as (
    select distinct
        strategy_id,
        name,
        weighting,
    from counts
    where region = 'usa'
),

months as (
    select
        homes.strategy_id,
        counts.region as pool,
        months.is_hedged,
        months.monthly_return,
        counts.n_stocks,
        unnest([months.period, 'full']) as period,
    from {{ ref('decay_months') }} as months
    inner join counts
        on months.strategy_id = counts.strategy_id and months.month_end = counts.month_end
    inner join homes on counts.name = homes.name and counts.weighting = homes.weighting
)

select
    strategy_id,
    pool,
    period,
    is_hedged,
    cast(count(*) as integer) as n_months,
    avg(n_stocks) filter (where n_stocks > 0) as n_stocks,
    {{ anomaly_warehouse.monthly_sharpe('monthly_return') }} as sharpe,
from months
where period in ('in_sample', 'post_publication', 'full')
group by all
