with targets as (
    select
        members.strategy_id as book_id,
        members.member_id,
        {{ anomaly_warehouse.month_index('returns.month_end') }} as month_index,
        1 / count(*) over (partition by members.strategy_id, returns.month_end) as weight
    from {{ ref('meta_memberships') }} as members
    inner join {{ ref('builtin_returns') }} as returns on members.member_id = returns.strategy_id
    where
        returns.gross_return is not null
        and members.joins_on < date_trunc('month', returns.month_end)
),

books as (
    {{ anomaly_warehouse.book_returns('targets', ref('builtin_returns')) }}
)

select
    books.book_id as strategy_id,
    {{ anomaly_warehouse.month_end_of('books.month_index') }} as month_end,
    books.gross_return,
    books.turnover,
    books.cost
from books
semi join targets on books.book_id = targets.book_id and books.month_index = targets.month_index
