select
    signal,
    horizon_months,
    mean as mean_ic,
    sd as ic_sd,
    t_stat,
    positive_share,
    n_months
from {{ ref('signal_means') }}
where test = 'ic' and size_group is null
order by signal, horizon_months
