select
    one.family,
    one.is_hedged,
    one.predictor,
    other.predictor as other_predictor,
    cast(count(*) as integer) as n_strategies,
    corr(one.value, other.value) as correlation,
from {{ ref('decay_predictor_values') }} as one
inner join {{ ref('decay_predictor_values') }} as other
    on
        one.family = other.family
        and one.is_hedged = other.is_hedged
        and one.strategy_id = other.strategy_id
group by all
having count(*) > 2 and max(one.value) > min(one.value) and max(other.value) > min(other.value)
order by all
