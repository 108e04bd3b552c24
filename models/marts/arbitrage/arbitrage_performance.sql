select
    figures.strategy_id,
    figures.basis,
    figures.period,
    books.role,
    books.model,
    books.volatility_target,
    books.gross_cap,
    books.band,
    books.relative_band,
    figures.* exclude (strategy_id, basis, period)  -- noqa: RF02
from {{ ref('arbitrage_figures') }} as figures
inner join {{ ref('arbitrage_books') }} as books on figures.strategy_id = books.book_id
order by figures.strategy_id, figures.basis, figures.period
