with first_formation as (
    select min({{ anomaly_warehouse.month_index('universes.month_end') }}) as month_index
    from {{ ref('arbitrage_universes') }} as universes
    cross join {{ ref('arbitrage_settings') }} as settings
    where universes.n_stocks >= settings.min_stocks
),

features as (
    select
        month_end,
        list(characteristic order by characteristic) as features
    from {{ ref('arbitrage_features') }}
    group by month_end
),

costed as (
    select distinct spreads.month_end
    from {{ ref('security_spreads') }} as spreads
    inner join {{ ref('arbitrage_settings') }} as settings
        on spreads.cost_model = settings.cost_model
    where spreads.half_spread is not null
)

select
    months.month_index,
    months.month_end,
    case
        when months.month_index - first_formation.month_index < settings.screening_months
            then 'screening'
        when
            months.month_index - first_formation.month_index
            < settings.screening_months + settings.validation_months
            then 'validation'
        else 'holdout'
    end as stage,
    coalesce(features.features, []) as features,
    costed.month_end is not null as has_spreads,
    -- Null while the month in which the book is held has not happened.
    next_month.month_end as held_month_end,
    coalesce(factors.rf, 0) as held_risk_free
from {{ ref('market_months') }} as months
cross join {{ ref('arbitrage_settings') }} as settings
inner join first_formation on months.month_index >= first_formation.month_index
left join features on months.month_end = features.month_end
left join costed on months.month_end = costed.month_end
left join {{ ref('market_months') }} as next_month
    on months.month_index + 1 = next_month.month_index
left join {{ ref('applied_factors') }} as factors
    on next_month.month_index = factors.month_index and factors.frequency = 'monthly'
order by months.month_index
