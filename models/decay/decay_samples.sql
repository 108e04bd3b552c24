{% set periods = ['in_sample', 'post_sample', 'post_publication'] %}

with measured as (
    select
        strategy_id,
        is_hedged,
        min(month_end) as first_month_end,
        max(month_end) as last_month_end,
        {% for period in periods %}
            {% set is_inside = "period = '" ~ period ~ "'" %}
            count(*) filter (where {{ is_inside }}) as n_{{ period }}_months,
            12 * avg(monthly_return) filter (where {{ is_inside }}) as {{ period }}_annual_return,
            {{ anomaly_warehouse.monthly_sharpe('monthly_return', is_inside) }}
                as {{ period }}_sharpe,
        {% endfor %}
    from {{ ref('decay_months') }}
    group by strategy_id, is_hedged
)

select
    strategies.*,
    hedges.is_hedged,
    measured.first_month_end,
    measured.last_month_end,
    {% for period in periods %}
        cast(coalesce(measured.n_{{ period }}_months, 0) as integer) as n_{{ period }}_months,
        measured.{{ period }}_annual_return,
        measured.{{ period }}_sharpe,
    {% endfor %}
    measured.in_sample_sharpe * sqrt(measured.n_in_sample_months / 12) as in_sample_t_stat,
from {{ ref('decay_strategies') }} as strategies
cross join (values (false), (true)) as hedges (is_hedged)
left join measured
    on strategies.strategy_id = measured.strategy_id and hedges.is_hedged = measured.is_hedged
