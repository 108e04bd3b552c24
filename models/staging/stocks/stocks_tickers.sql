with tickers as (
    select
        ticker,
        count(adj_close) > 0 as has_adj_close,
        count(traded_price) > 0 as has_traded_price,
        count(split_ratio) > 0 as has_splits,
        bool_or(is_adjusted) as is_adjusted,
        regexp_matches(ticker, '^[$^]|=[XF]$|..INDEX$') as is_index
    from {{ ref('raw_stocks__prices') }}
    group by ticker
)

select
    tickers.ticker,
    tickers.has_adj_close,
    tickers.is_index,
    case
        when tickers.has_traded_price then 'split_adjusted'
        when tickers.has_splits then 'as_traded_with_splits'
        when tickers.is_adjusted and settings.price_basis like 'as_traded%' then 'unknown'
        else settings.price_basis
    end as price_basis
from tickers
cross join {{ ref('stocks_settings') }} as settings
