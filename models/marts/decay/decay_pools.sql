{% set ratios = ['discount_ratio', 'simple_discount_ratio', 'two_step_discount_ratio'] %}

with pools as (
    select
        members.family,
        members.is_hedged,
        sharpes.pool,
        sharpes.period,
        sharpes.is_headline,
        cast(count(*) as integer) as n_strategies,
        avg(sharpes.n_stocks) as n_stocks,
        {% for ratio in ratios %}
            median(sharpes.{{ ratio }}) as {{ ratio }},
        {% endfor %}
    from {{ ref('decay_members') }} as members
    inner join {{ ref('decay_pool_sharpes') }} as sharpes
        on members.strategy_id = sharpes.strategy_id and members.is_hedged = sharpes.is_hedged
    where members.is_replicated and sharpes.discount_ratio is not null
    group by all
)

select
    *,
    false as is_average,
from pools
union all
select
    family,
    is_hedged,
    'outside the US' as pool,
    period,
    is_headline,
    max(n_strategies) as n_strategies,
    avg(n_stocks) as n_stocks,
    {% for ratio in ratios %}
        avg({{ ratio }}) as {{ ratio }},
    {% endfor %}
    true as is_average,
from pools
where
    (starts_with(pool, 'country:') and pool != 'country:US')
    or (starts_with(family, 'jkp') and length(pool) = 3 and pool != 'usa')
group by all
having count(*) > 1
order by family, is_hedged, is_average, pool, period
