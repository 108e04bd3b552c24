with months as (
    select
        strategy_id,
        false as is_hedged,
        month_end,
        gross_return as monthly_return,
    from {{ ref('base_returns') }}
    where gross_return is not null
    union all
    select
        strategy_id,
        true as is_hedged,
        {{ anomaly_warehouse.month_end_of('month_index') }} as month_end,
        hedged_return as monthly_return,
    from {{ ref('decay_hedged_returns') }}
)

select
    months.*,
    {{ anomaly_warehouse.month_index('months.month_end') }} as month_index,
    case
        when months.month_end < strategies.sample_start then 'pre_sample'
        when months.month_end <= strategies.in_sample_until then 'in_sample'
        when months.month_end <= strategies.unpublished_until then 'post_sample'
        else 'post_publication'
    end as period,
from months
inner join {{ ref('decay_strategies') }} as strategies
    on months.strategy_id = strategies.strategy_id
