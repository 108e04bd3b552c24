select
    family,
    is_hedged,
    exhibit,
    regression,
    term,
    outcome,
    coefficient,
    standard_error,
    t_stat,
    p_value,
    n_strategies,
    r_squared,
from {{ ref('decay_cross_section_fits') }}
order by all
