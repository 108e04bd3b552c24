select
    members.member_id,
    members.strategy_id,
    members.family,
    members.anomaly_group,
    members.published_on,
    statistics.first_month_end,
    statistics.last_month_end,
    statistics.n_months,
    statistics.mean_return,
    statistics.bootstrap_t_stat,
    statistics.capm_alpha,
    statistics.capm_alpha_t_stat
from {{ ref('meta_memberships') }} as members
inner join {{ ref('regime_series_statistics') }} as statistics
    on members.member_id = statistics.strategy_id
order by members.strategy_id, members.member_id
