select
    neighbours.strategy_id,
    neighbours.rank,
    neighbours.neighbour_id,
    strategies.name as neighbour_name,
    neighbours.correlation,
    neighbours.n_months,
    neighbours.spanning_alpha,
    neighbours.spanning_alpha_t_stat,
    neighbours.spanning_r_squared,
    neighbours.n_spanning_months,
from {{ ref('scorecard_neighbours') }} as neighbours
inner join {{ ref('strategies') }} as strategies on neighbours.neighbour_id = strategies.strategy_id
order by neighbours.strategy_id, neighbours.rank
