with scored as (
    select
        book_id,
        {{ anomaly_warehouse.arbitrage_sharpe('gross_return') }} as gross_sharpe,
        {{ anomaly_warehouse.arbitrage_sharpe('gross_return - cost') }} as net_sharpe,
        count(cost) * 2 > count(gross_return) as is_cost_usual
    from {{ ref('arbitrage_trial_results') }}
    group by book_id
),

judged as (
    select
        trials.*,
        scored.gross_sharpe,
        scored.net_sharpe,
        if(bool_and(scored.is_cost_usual) over (partition by trials.family), 'net', 'gross')
            as selection_basis,
        if(selection_basis = 'net', scored.net_sharpe, scored.gross_sharpe) as score
    from {{ ref('arbitrage_trials') }} as trials
    inner join scored on trials.book_id = scored.book_id
)

select
    * exclude (score),
    score is not null
    and row_number() over (partition by family order by score desc nulls last, trial asc) = 1
        as is_selected
from judged
