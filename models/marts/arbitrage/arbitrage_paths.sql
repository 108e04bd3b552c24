with recessions as (
    select
        last_day(date) as month_end,
        bool_or(value = 1) as is_recession
    from {{ ref('input_macro') }}
    where series = 'recession'
    group by last_day(date)
),

paths as (
    select
        books.strategy_id,
        months.held_month_end as month_end,
        books.role,
        months.stage,
        targets.gross_return as target_return,
        executed.gross_return,
        executed.gross_return - executed.cost as net_return,
        executed.cost,
        executed.spread_cost,
        executed.impact_cost,
        executed.borrow_cost,
        targets.turnover as target_turnover,
        executed.turnover,
        targets.gross_exposure as target_gross_exposure,
        executed.gross_exposure,
        executed.net_exposure,
        executed.n_long,
        executed.n_short,
        case when not fits.is_formed then fits.reason end as cash_reason,
        factors.mkt_rf as market_return,
        recessions.is_recession
    from {{ ref('arbitrage_books') }} as books
    inner join {{ ref('arbitrage_book_results') }} as executed on books.book_id = executed.book_id
    inner join {{ ref('arbitrage_book_results') }} as targets
        on
            books.book_id || ':target' = targets.book_id
            and executed.month_index = targets.month_index
    inner join {{ ref('arbitrage_months') }} as months on executed.month_index = months.month_index
    inner join {{ ref('arbitrage_fits') }} as fits
        on books.model = fits.model and months.month_end = fits.month_end
    left join {{ ref('applied_factors') }} as factors
        on months.month_index + 1 = factors.month_index and factors.frequency = 'monthly'
    left join recessions on months.held_month_end = recessions.month_end
    where months.held_month_end is not null
)

select
    *,
    {% for name in ['target', 'gross', 'net', 'market'] %}
        case
            when {{ name }}_return is not null and min({{ name }}_return) over so_far > -1
                then sum(case when {{ name }}_return > -1 then ln(1 + {{ name }}_return) end)
                    over so_far
        end as cumulative_log_{{ name }}_return,
    {% endfor %}
from paths
window so_far as (partition by strategy_id order by month_end)
order by strategy_id, month_end
