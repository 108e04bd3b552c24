{% set groups = anomaly_warehouse.decay_predictor_groups() %}

with measured as (
    select
        members.family,
        members.is_hedged,
        members.strategy_id,
        count(*) over (partition by members.family, members.is_hedged) as n_members,
        unnest([
            {% for group, names in groups.items() %}
                {% for name in names %}
                    {
                        'predictor_group': '{{ group }}',
                        'predictor': '{{ name }}',
                        'value': cast(predictors.{{ name }} as double)
                    },
                {% endfor %}
            {% endfor %}
        ], recursive := true),
    from {{ ref('decay_members') }} as members
    inner join {{ ref('decay_predictors') }} as predictors
        on members.strategy_id = predictors.strategy_id and members.is_hedged = predictors.is_hedged
    where members.is_replicated
)

select
    * exclude (n_members),
    case
        when max(value) over alike > min(value) over alike
            then (value - avg(value) over alike) / stddev_samp(value) over alike
    end as score,
    -- A predictor that most of the family lacks stays out of its vulnerability.
    score is not null and 2 * count(*) over alike > n_members as is_usual,
from measured
where value is not null
window alike as (partition by family, is_hedged, predictor)
