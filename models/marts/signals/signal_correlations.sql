select
    signal,
    characteristic,
    -- Rounded, so that characteristics with the same ranks keep one order.
    cast(row_number() over (
        partition by signal order by round(abs(rank_correlation), 10) desc, characteristic asc
    ) as integer) as closeness,
    rank_correlation,
    n_months
from {{ ref('signal_likenesses') }}
qualify closeness <= 5
order by signal, closeness
