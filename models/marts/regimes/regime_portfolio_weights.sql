with histories as (
    select
        strategy_id,
        month_end,
        family,
        product(1 + gross_return) over (
            partition by strategy_id order by month_index range 11 preceding
        ) > 1 as is_winner
    from {{ ref('regime_series') }}
    where family is not null
    qualify is_window_end
),

-- A series whose fit failed is still in the benchmark and the momentum portfolios.
candidates as (
    select
        histories.*,
        forecasts.likely_regime_probability,
        forecasts.likely_regime_t_stat
    from histories
    inner join {{ ref('regime_subjects') }} as subjects
        on histories.strategy_id = subjects.strategy_id
    left join {{ ref('regime_forecasts') }} as forecasts
        on
            histories.strategy_id = forecasts.strategy_id
            and histories.month_end = forecasts.month_end
    cross join {{ ref('regimes_settings') }} as settings
    where
        settings.is_paper_comparable or coalesce(subjects.published_on <= histories.month_end, true)
),

calls as (
    select
        rules.strategy_id,
        rules.portfolio,
        candidates.strategy_id as member_id,
        candidates.month_end,
        case
            when rules.probability_threshold is null then candidates.is_winner
            when candidates.likely_regime_probability >= rules.probability_threshold
                then
                    candidates.likely_regime_t_stat
                    > {{ anomaly_warehouse.regimes_critical_value('rules.significance_level') }}
        end as is_favoured
    from candidates
    inner join {{ ref('regime_rules') }} as rules on candidates.family = rules.family
),

sides as (
    select
        *,
        portfolio in ('prof_minus_unprof', 'winners_minus_losers') as is_long_short,
        case
            when portfolio = 'benchmark' then 1
            when portfolio in ('prof', 'winners') and is_favoured then 1
            when portfolio in ('unprof', 'losers') and not is_favoured then 1
            when is_long_short then 2 * cast(is_favoured as integer) - 1
        end as side
    from calls
)

select
    strategy_id,
    month_end,
    member_id,
    side / count(*) over (partition by strategy_id, month_end, side) as weight
from sides
where side is not null
qualify not is_long_short or count(distinct side) over (partition by strategy_id, month_end) = 2
order by strategy_id, month_end, member_id
