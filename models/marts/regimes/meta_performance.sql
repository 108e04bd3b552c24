with sizes as (
    select
        strategy_id,
        cast(count(*) as integer) as n_members
    from {{ ref('meta_members') }}
    group by strategy_id
)

select
    metas.strategy_id,
    metas.family,
    metas.anomaly_group,
    settings.is_paper_comparable,
    sizes.n_members,
    statistics.first_month_end,
    statistics.last_month_end,
    statistics.n_months,
    statistics.mean_return,
    statistics.bootstrap_t_stat,
    statistics.capm_alpha,
    statistics.capm_alpha_t_stat
from {{ ref('meta_strategies') }} as metas
inner join sizes on metas.strategy_id = sizes.strategy_id
inner join {{ ref('regime_series_statistics') }} as statistics
    on metas.strategy_id = statistics.strategy_id
cross join {{ ref('regimes_settings') }} as settings
order by metas.strategy_id
