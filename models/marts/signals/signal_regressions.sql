select
    signal,
    test as model,
    term,
    mean as slope,
    t_stat,
    n_months,
    null_reason
from {{ ref('signal_means') }}
where test != 'ic'
order by signal, model, term
