{% set critical = anomaly_warehouse.regimes_critical_value(0.05) %}

select
    family,
    cast(count(*) as integer) as n_anomalies,
    cast(count(*) filter (where bootstrap_t_stat > {{ critical }}) as integer)
        as n_significant_means,
    cast(count(capm_alpha_t_stat) as integer) as n_alphas,
    cast(sum(cast(capm_alpha_t_stat > {{ critical }} as integer)) as integer)
        as n_significant_alphas
from {{ ref('meta_members') }}
group by family
order by family
