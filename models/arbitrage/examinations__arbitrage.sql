with spans as (
    select
        strategy_id,
        min(first_month_end) as first_month_end,
        max(last_month_end) as last_month_end
    from {{ ref('arbitrage_samples') }}
    group by strategy_id
),

looks as (
    select
        'arbitrage:' || models.model as subject,
        models.model,
        json_object('step', 'screening and validation') as details,
        spans.first_month_end,
        spans.last_month_end
    from {{ ref('arbitrage_models') }} as models
    inner join spans on 'candidate:' || models.model = spans.strategy_id
    union all
    select
        'arbitrage:' || trials.family as subject,
        trials.model,
        json_object(
            'step', 'levers',
            {% for lever in ['volatility_target', 'gross_cap', 'band', 'relative_band'] %}
                '{{ lever }}', list_sort(list(distinct trials.{{ lever }})),
            {% endfor %}
            'n_trials', count(*)
        ) as details,
        min(spans.first_month_end) as first_month_end,
        max(spans.last_month_end) as last_month_end
    from {{ ref('arbitrage_trials') }} as trials
    inner join spans on trials.book_id = spans.strategy_id
    group by trials.family, trials.model
    union all
    select
        books.strategy_id as subject,
        books.model,
        json_object(
            'step', if(books.role = 'selected', 'final holdout', 'frictionless'),
            'volatility_target', books.volatility_target,
            'gross_cap', books.gross_cap,
            'band', books.band,
            'relative_band', books.relative_band
        ) as details,
        spans.first_month_end,
        spans.last_month_end
    from {{ ref('arbitrage_books') }} as books
    inner join spans on books.book_id = spans.strategy_id
),

-- Switching the trees off is no new look at the other models.
settings as (
    select * exclude (has_trees) from {{ ref('arbitrage_settings') }}
)

select
    'arbitrage' as study,
    looks.subject,
    cast(
        json_merge_patch(to_json(settings), to_json(models), looks.details)  -- noqa: RF02
        as varchar
    )
        as settings,
    cast(date_trunc('month', looks.first_month_end) as date) as first_date,
    looks.last_month_end as last_date
from looks
inner join {{ ref('arbitrage_models') }} as models on looks.model = models.model
cross join settings
