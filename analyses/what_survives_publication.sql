-- How much of a published return is left after its sample, and after publication?
-- Mean annual return before costs, over the strategies that have all three periods. decay_summary
-- is the decay paper's version: Sharpe ratios, of the strategies that replicate.
select
    family,
    count(*) as n_strategies,
    avg(in_sample_annual_return) as in_sample_return,
    avg(post_sample_annual_return) as post_sample_return,
    avg(post_publication_annual_return) as post_publication_return,
    case
        when avg(in_sample_annual_return) > 0
            then avg(post_publication_annual_return) / avg(in_sample_annual_return)
    end as share_left
from {{ ref('strategy_decay') }}
where
    not is_hedged
    and in_sample_annual_return is not null
    and post_sample_annual_return is not null
    and post_publication_annual_return is not null
group by family
order by n_strategies desc, family asc
