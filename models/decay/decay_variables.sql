with usual as (
    select
        *,
        count(distinct predictor) over (partition by family, is_hedged, predictor_group) as n_usual,
    from {{ ref('decay_predictor_values') }}
    where is_usual and predictor_group != 'date'
),

variables as (
    select
        family,
        is_hedged,
        strategy_id,
        unnest([predictor, predictor || '_score']) as variable,
        unnest([value, score]) as value,
    from {{ ref('decay_predictor_values') }}
    union all
    select
        family,
        is_hedged,
        strategy_id,
        predictor_group || '_vulnerability' as variable,
        avg(score) as value,
    from usual
    group by all
    having count(*) = min(n_usual)
    union all
    select
        family,
        is_hedged,
        strategy_id,
        unnest([
            'discount_ratio', 'in_sample_sharpe', 'post_publication_sharpe', 'years_since_1990'
        ]) as variable,
        unnest([
            discount_ratio,
            in_sample_sharpe,
            case when discount_ratio is not null then post_publication_sharpe end,
            year(published_on) - 1990
        ]) as value,
    from {{ ref('decay_members') }}
    where
        is_replicated and n_in_sample_months >= (
            select settings.min_in_sample_months from {{ ref('decay_settings') }} as settings
        )
    union all
    select
        members.family,
        members.is_hedged,
        members.strategy_id,
        pools.pool || '_adjusted_sharpe' as variable,
        pools.adjusted_sharpe as value,
    from {{ ref('decay_members') }} as members
    inner join {{ ref('decay_pool_sharpes') }} as pools
        on members.strategy_id = pools.strategy_id and members.is_hedged = pools.is_hedged
    where
        members.is_replicated
        and pools.is_liquid
        and pools.is_headline
        and pools.discount_ratio is not null
)

select * from variables
where value is not null
