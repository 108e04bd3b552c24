with looks as (
    select
        strategy_id as subject,
        json_object('step', 'full-sample fit') as details,
        first_month_end,
        last_month_end
    from {{ ref('regime_fits') }}
    where n_months > 0
    union all
    select
        strategy_id as subject,
        json_object('step', 'walk-forward') as details,
        min(last_day(month_end - to_months(run_months - 1))) as first_month_end,
        max(month_end) as last_month_end
    from {{ ref('regime_series') }}
    where is_window_end
    group by strategy_id
    union all
    select
        rules.strategy_id as subject,
        json_object(
            'step', 'portfolio',
            'portfolio', rules.portfolio,
            'probability_threshold', rules.probability_threshold,
            'significance_level', rules.significance_level
        ) as details,
        min(returns.month_end) as first_month_end,
        max(returns.month_end) as last_month_end
    from {{ ref('regime_rules') }} as rules
    inner join {{ ref('regime_returns') }} as returns on rules.strategy_id = returns.strategy_id
    group by all
)

select
    'regimes' as study,
    looks.subject,
    cast(json_merge_patch(looks.details, json_object(
        'is_paper_comparable', settings.is_paper_comparable,
        'first_month_end', settings.first_month_end,
        'min_window_months', settings.min_window_months
    )) as varchar) as settings,
    cast(date_trunc('month', looks.first_month_end) as date) as first_date,
    looks.last_month_end as last_date
from looks
cross join {{ ref('regimes_settings') }} as settings
