{% set measures = 'month_index, gross_return, cost, turnover, gross_exposure, net_exposure,
    n_long + n_short as n_holdings' %}

-- In the shape of strategy_samples, so that the same statistics and regressions apply.
with results as (
    select
        books.strategy_id,
        if(books.path = 'target', ['target'], ['gross', 'net']) as bases,
        'final' as step,
        {{ measures }}
    from {{ ref('arbitrage_book_results') }} as results
    inner join {{ ref('arbitrage_books') }} as books on results.book_id = books.book_id
    union all
    select
        'candidate:' || book_id as strategy_id,
        ['gross'] as bases,
        'models' as step,
        {{ measures }}
    from {{ ref('arbitrage_candidate_results') }}
    union all
    select
        results.book_id as strategy_id,
        [trials.selection_basis] as bases,
        'levers' as step,
        {{ measures }}
    from {{ ref('arbitrage_trial_results') }} as results
    inner join {{ ref('arbitrage_trial_ranks') }} as trials on results.book_id = trials.book_id
),

in_periods as (
    select
        results.*,
        months.held_month_end,
        unnest(case results.step
            when 'models' then [months.stage]
            when 'levers' then ['pre_final']
            else
                ['full', if(year(months.held_month_end) <= 2018, 'through_2018', 'after_2018')]
                || if(months.stage = 'holdout', ['holdout'], [])
        end) as period
    from results
    inner join {{ ref('arbitrage_months') }} as months on results.month_index = months.month_index
),

by_basis as (
    select
        *,
        unnest(bases) as basis
    from in_periods
),

earned as (
    select
        *,
        gross_return - if(basis = 'net', cost, 0) as monthly_return
    from by_basis
)

select
    earned.strategy_id,
    earned.basis,
    earned.period,
    market.factor_set,
    {% for measure in ['turnover', 'gross_exposure'] %}
        avg(earned.{{ measure }}) as mean_{{ measure }},
        median(earned.{{ measure }}) as median_{{ measure }},
        max(earned.{{ measure }}) as max_{{ measure }},
    {% endfor %}
    avg(earned.net_exposure) as mean_net_exposure,
    avg(earned.n_holdings) as mean_holdings,
    avg(earned.cost) as mean_cost,
    sum(earned.gross_return) / nullif(sum(earned.turnover), 0) as break_even_cost,
    {{ anomaly_warehouse.sample_columns('earned.held_month_end', 'earned.monthly_return') }}
from earned
cross join {{ ref('market_factor_set') }} as market
where earned.monthly_return is not null
group by earned.strategy_id, earned.basis, earned.period, market.factor_set
