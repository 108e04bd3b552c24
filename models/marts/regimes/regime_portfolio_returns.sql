with targets as (
    select
        strategy_id as book_id,
        member_id,
        {{ anomaly_warehouse.month_index('month_end') }} + 1 as month_index,
        weight
    from {{ ref('regime_portfolio_weights') }}
),

member_returns as (
    {{ anomaly_warehouse.stack('returns', ['base_returns', 'meta_returns']) }}
),

books as (
    {{ anomaly_warehouse.book_returns('targets', 'member_returns') }}
),

sizes as (
    select
        book_id,
        month_index,
        count(*) filter (where weight > 0) as n_long,
        count(*) filter (where weight < 0) as n_short
    from targets
    group by all
),

-- A month counts once any series that could be held in it has its return.
family_months as (
    select distinct
        held.family,
        held.month_index,
        held.month_end
    from {{ ref('regime_series') }} as held
    inner join {{ ref('regime_series') }} as formed
        on held.strategy_id = formed.strategy_id and held.month_index = formed.month_index + 1
    where formed.is_window_end
),

-- From its first holding on, a portfolio with nothing to hold is in cash. Cash earns and trades
-- nothing, but a cost that was unknown stays null.
months as (
    select
        rules.strategy_id,
        family_months.month_end,
        family_months.month_index as held_index,
        books.*,
        cast(books.month_index = family_months.month_index as integer) as is_active
    from {{ ref('regime_rules') }} as rules
    inner join family_months on rules.family = family_months.family
    asof inner join books
        on rules.strategy_id = books.book_id and family_months.month_index >= books.month_index
)

select
    months.strategy_id,
    months.month_end,
    cast(coalesce(sizes.n_long, 0) as integer) as n_long,
    cast(coalesce(sizes.n_short, 0) as integer) as n_short,
    {% for name in ['gross_return', 'turnover', 'cost', 'switching_turnover', 'switching_cost'] %}
        months.is_active * months.{{ name }} as {{ name }},
    {% endfor %}
from months
left join sizes on months.strategy_id = sizes.book_id and months.held_index = sizes.month_index
order by months.strategy_id, months.month_end
