with measured as (
    select
        members.family,
        members.is_hedged,
        members.in_sample_sharpe,
        members.is_replicated,
        unnest(['sharpe', 't_stat', 'trimmed_sharpe']) as statistic,
        unnest([members.in_sample_sharpe, members.in_sample_t_stat, predictors.trimmed_sharpe])
            as value,
    from {{ ref('decay_members') }} as members
    inner join {{ ref('decay_predictors') }} as predictors
        on members.strategy_id = predictors.strategy_id and members.is_hedged = predictors.is_hedged
)

select
    measured.family,
    measured.is_hedged,
    samples.sample,
    measured.statistic,
    {{ anomaly_warehouse.distribution_columns('measured.value') }},
from measured
inner join (values ('all'), ('positive'), ('replicated')) as samples ("sample")  -- noqa: RF06
    on case samples.sample
        when 'positive' then measured.in_sample_sharpe > 0
        when 'replicated' then measured.is_replicated
        else true
    end
where measured.value is not null
group by all
order by all
