-- The portfolios of each family that is walked forward.
with rules as (
    select
        portfolios.portfolio,
        cast(thresholds.probability as double) as probability_threshold,
        cast(levels.level as double) as significance_level,
        format(
            '{}:p{}:s{:02d}',
            portfolios.portfolio,
            cast(100 * thresholds.probability as integer),
            cast(100 * levels.level as integer)
        ) as rule
    from (values ('prof'), ('unprof'), ('prof_minus_unprof')) as portfolios (portfolio)
    cross join (values (0.5), (0.7), (0.9)) as thresholds (probability)
    cross join (values (0.01), (0.05), (0.1)) as levels (level)
    union all by name
    select
        portfolio,
        portfolio as rule
    from (
        values ('benchmark'), ('winners'), ('losers'), ('winners_minus_losers')
    ) as comparisons (portfolio)  -- noqa: AL05
),

-- Own series may differ in market; then no one factor set applies.
families as (
    select
        family,
        {% for name in ['region', 'factor_set'] %}
            case
                when count(distinct {{ name }}) = 1 and count({{ name }}) = count(*)
                    then min({{ name }})
            end as {{ name }},
        {% endfor %}
    from {{ ref('regime_subjects') }}
    where family is not null
    group by family
)

select
    'regime:' || families.family || ':' || rules.rule as strategy_id,
    families.*,
    rules.*
from families
cross join rules
